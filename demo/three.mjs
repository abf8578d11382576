import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

const BODIES = [
  { name: 'Vale', radius: 1.5, distance: 0, color: 0x4f9d8a },
  { name: 'Ember', radius: 0.32, distance: 2.8, color: 0xe2703a },
  { name: 'Frost', radius: 0.45, distance: 4.2, color: 0xa9d8f5 },
  { name: 'Thistle', radius: 0.38, distance: 5.6, color: 0xb08be0 },
  { name: 'Amber', radius: 0.55, distance: 7.2, color: 0xf5c451 },
];

const byId = (id) => document.getElementById(id);
const hud = document.querySelector('game-canvas');
const renderer = new THREE.WebGLRenderer({ canvas: byId('scene'), antialias: true });
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(45);
scene.background = new THREE.Color(0x0f1224);
scene.add(new THREE.HemisphereLight(0xb4bcdd, 0x171c33, 1.2));
scene.add(new THREE.DirectionalLight(0xfff1d6, 2.5).translateX(4).translateY(3).translateZ(2));
camera.position.set(0, 6, 14);

export const orbit = new OrbitControls(camera, renderer.domElement);

function addBody({ name, radius, distance, color }) {
  const mesh = new THREE.Mesh(
    new THREE.IcosahedronGeometry(radius, 2),
    new THREE.MeshStandardMaterial({ color, flatShading: true }),
  );
  const path = new THREE.BufferGeometry().setFromPoints(
    new THREE.EllipseCurve(0, 0, distance, distance).getPoints(96),
  );
  scene.add(
    mesh,
    new THREE.Line(path.rotateX(Math.PI / 2), new THREE.LineBasicMaterial({ color: 0x4a5584 })),
  );
  const tag = document.importNode(byId('tag').content, true).firstElementChild;
  tag.firstElementChild.textContent = name;
  byId('tags').append(tag);
  return { mesh, tag, radius, distance };
}

const bodies = BODIES.map(addBody);
byId('follow').options = BODIES.map(({ name }) => name);
byId('reset').addEventListener('click', () => orbit.reset());

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

function placeTag({ mesh, tag, radius }) {
  const { x, y, z } = mesh.position.clone().setY(radius).project(camera);
  tag.hidden = z > 1;
  tag.priority = -z;
  tag.x = ((1 + x) / 2) * innerWidth;
  tag.y = ((1 - y) / 2) * innerHeight;
}

let previous;
let time = 0;
renderer.setAnimationLoop((milliseconds) => {
  const dt = (milliseconds - (previous ?? milliseconds)) / 1000;
  previous = milliseconds;
  time += dt * byId('speed').value;
  for (const { mesh, distance } of bodies.slice(1))
    mesh.position.setFromCylindricalCoords(distance, distance * 2.4 + (3 * time) / distance ** 1.5, 0);
  orbit.target.lerp(bodies[byId('follow').selectedIndex].mesh.position, Math.min(1, 5 * dt));
  orbit.update();
  renderer.render(scene, camera);
  // With a manual clock, the tags are drawn in the same frame as what they follow.
  bodies.forEach(placeTag);
  hud.step(dt);
});
