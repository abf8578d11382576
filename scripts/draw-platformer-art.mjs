// Writes the platformer demo's two sheets from the letters below.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const SIZE = 16;
const PALETTE = {
  k: '1b1633',
  r: 'e2533f',
  R: 'a8323f',
  s: 'ffd9b0',
  C: '17807e',
  b: '2ec4b6',
  B: '33408f',
  w: 'ffffff',
  y: 'ffd35c',
  Y: 'd9922e',
  g: '6cc551',
  G: '3b8f4e',
  d: '7a4a3a',
  D: '5c3535',
  e: '96604a',
  t: '8d96b8',
  T: '5d6488',
  p: 'c77dff',
  P: '8447c9',
};

/** Rows of letters, with spaces between them, that stand in the middle of a cell's floor. */
function picture(text, lift = 0) {
  const rows = text.trim().split(/\s+/);
  return (x, y) => rows[y - SIZE + rows.length + lift]?.[x - Math.floor((SIZE - rows[0].length) / 2)];
}

const HEAD = `.bb....... ..bbbbbb.. .bbbbbbbb. .bbCCCCCb. .bCssksk.. .bCsssss.. yyyyyyyy..`;
const hero = (body, lift) => picture(`${HEAD} ${body}`, lift);
const STRIDE = '..bbbbbb.. .sbbbbbbs. ..bbbbbb.. ..BBBBBB.. .BB....BB. kk......kk';
const PASSING = '..bbbbbb.. ..bbsbbb.. ..bbbbbb.. ..BBBBBB.. ....BB.... ....kkk...';
const coin = (half) => (x, y) => {
  const distance = Math.hypot((x - 7.5) / half, (y - 7.5) / 5);
  return distance > 1 ? undefined : distance > 0.72 ? 'Y' : x === 7 && y > 4 && y < 10 ? 'w' : 'y';
};
const SLIME = picture(
  '....pppp.... ..pppppppp.. .ppwkppwkpp. .ppwkppwkpp. pppppppppppp pppppppppppp PppppppppppP .PPPPPPPPPP.',
);

const SPRITES = [
  hero('..bbbbbb.. .bbbbbbbb. .sbbbbbbs. ..BBBBBB.. ..BB..BB.. ..kk..kkk.'),
  hero('.bbbbbbbb. .sbbbbbbs. ..BBBBBB.. ..BB..BB.. ..kk..kkk.'),
  hero(STRIDE, 1),
  hero(PASSING),
  hero('..bbbbbb.. ..sbbbbs.. ..bbbbbb.. ..BBBBBB.. ..BB..BB.. .kk....kk.', 1),
  hero(PASSING),
  hero('s.bbbbbb.s .bbbbbbbb. ..bbbbbb.. ..BBBBBBB. ..BB...kk. ..kk......', 1),
  hero('sbbbbbbbbs ..bbbbbb.. ..bbbbbb.. ..BBBBBB.. .BB....BB. .kk....kk.'),
  ...[5, 3.6, 1.6, 3.6].map(coin),
  SLIME,
  picture('...pppppppp... .pppwkppwkppp. ppppwkppwkpppp pppppppppppppp PppppppppppppP .PPPPPPPPPPPP.'),
  picture(
    '...TT... ..T..T.. .TTTTTT. TYyyyyYT TyywwyyT TywwwwyT TywwwwyT TyywwyyT TYyyyyYT .TTTTTT. ...TT... ...TT... ...TT... ...TT... ..TTTT..',
  ),
];

const dirt = (x, y) => ['D', 'e'][(x * 7 + y * y * 5 + x * y) % 23] ?? 'd';
const grass = (x, y) => (y < 3 ? 'g' : y < 4 + ((x * 5) % 3) ? 'G' : dirt(x, y));
const TILES = [
  grass,
  dirt,
  (x, y) => (x + y < 2 ? undefined : x === 0 && y > 2 ? 'D' : grass(x, y)),
  (x, y) => (15 - x + y < 2 ? undefined : x === 15 && y > 2 ? 'D' : grass(x, y)),
  (x, y) => (y % 8 === 7 || (x + (y < 8 ? 0 : 8)) % 16 === 15 ? 'T' : 't'),
  (x, y) => (y > 5 + 2.6 * Math.abs((x % 8) - 3.5) ? (x % 8 < 4 ? 'w' : 't') : undefined),
  picture(
    '....rrrrrr.... ..rrwwrrrrrr.. .rrrwwrrrwwrr. rrrrrrrrrwwrrr rwwrrrrrrrrrrr RRRRRRRRRRRRRR .....ssss..... .....ssss..... .....ssss..... .....ssss..... ....ssssss....',
  ),
  picture('.w....... wyw....p. .w....pyp .G.....p. .G.....G.'),
  picture('....gggg...... ..gggggggg.... .ggGgggggggg.. gggggggGggggg. GgggGggggggggG GGGGGGGGGGGGGG'),
  coin(5),
  SLIME,
];

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function writeSheet(name, cells) {
  const width = SIZE * cells.length;
  const pixelAt = (x, y) => PALETTE[cells[Math.floor(x / SIZE)](x % SIZE, y)]?.concat('ff') ?? '00000000';
  const rows = Array.from(
    { length: SIZE },
    (_, y) => `00${Array.from({ length: width }, (_, x) => pixelAt(x, y)).join('')}`,
  );
  const header = Buffer.from([0, 0, width >> 8, width & 255, 0, 0, 0, SIZE, 8, 6, 0, 0, 0]);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.from(rows.join(''), 'hex'))),
    chunk('IEND', Buffer.alloc(0)),
  ];
  writeFileSync(
    new URL(`../demo/art/${name}.png`, import.meta.url),
    Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]),
  );
}

writeSheet('sprites', SPRITES);
writeSheet('tiles', TILES);
