<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type {} from 'game-elements/vue';
import { ITEMS, LOG, rotated, type Item } from '../stock.ts';

const items = shallowRef(ITEMS);
const chosen = shallowRef<Item>();
const owner = ref('Wren');
const range = ref({ start: 0, end: 0 });
</script>

<template>
  <game-canvas width="480" height="360">
    <game-column :gap="8" cross-axis-alignment="start">
      <game-text id="title" :font-size="chosen ? 24 : 16">{{ owner }}'s bag</game-text>
      <game-text-box id="owner" label="Owner" :value="owner" @input="owner = $event.currentTarget.value" />
      <game-row id="items" :gap="4" :opacity="chosen ? 0.5 : undefined">
        <game-button
          v-for="item in items"
          :id="item.name"
          :key="item.name"
          :width="80"
          @click="chosen = item === chosen ? undefined : item"
        >
          {{ item.name }}
        </game-button>
      </game-row>
      <game-text v-if="chosen" id="weight">{{ chosen.weight }} kg</game-text>
      <game-button id="rotate" @click="items = rotated(items)">Rotate</game-button>
      <game-list
        id="log"
        :height="100"
        :count="LOG.length"
        :first-index="range.start"
        @game-range="range = $event.detail"
      >
        <game-text v-for="entry in LOG.slice(range.start, range.end)" :key="entry" :height="20">{{
          entry
        }}</game-text>
      </game-list>
    </game-column>
  </game-canvas>
</template>
