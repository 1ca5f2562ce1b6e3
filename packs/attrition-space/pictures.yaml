# In millimetres from the centre. Ships are seen from above, nose up.
pictures:
  sights:
    - { path: 'M-2 0a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z', line: '#261c12', width: 0.7 }
    - { path: 'M0 -3v1.8M0 3v-1.8M-3 0h1.8M3 0h-1.8', line: '#261c12', width: 0.7 }
  burst:
    - { path: 'M0 -3.2l0.7 1.8l1.8 -1l-0.8 1.8l1.5 0.6l-1.6 0.7l0.8 1.8l-1.7 -0.9l-0.7 1.6l-0.7 -1.7l-1.8 1l0.9 -1.8l-1.6 -0.7l1.6 -0.7l-0.8 -1.7l1.7 0.9Z', fill: '#261c12' }
  core:
    - { path: 'M0 -3l2.6 1.5v3l-2.6 1.5l-2.6 -1.5v-3Z', fill: '#261c12' }
    - { path: 'M0.5 -2l-1.6 2.3h1l-0.4 1.7l1.6 -2.3h-1Z', fill: '#f7efd9' }
  dreadnought:
    - { path: 'M-20 48q5 35 10 0ZM-5 48q5 35 10 0ZM10 48q5 35 10 0Z', fill: '#4fc3ff', opacity: 0.55 }
    - { path: 'M-17.8 48q2.8 18 5.5 0ZM-2.8 48q2.8 18 5.5 0ZM12.2 48q2.8 18 5.5 0Z', fill: '#eaffff' }
    - { path: 'M5 -55L12 -40L14 -14L25 -6L25 30L21 36L21 49L0 49L-21 49L-21 36L-25 30L-25 -6L-14 -14L-12 -40L-5 -55Z', fill: '#6c7789', line: '#141a26', width: 1 }
    - { path: 'M3 -53L9 -38L11 20L8 44L0 44L-8 44L-11 20L-9 -38L-3 -53Z', fill: '#c9d1dc', line: '#141a26' }
    - { path: 'M15 -8l8 5v31l-8 6Z', fill: livery, line: '#141a26', mirror: true }
    - { path: 'M3 -53L7.5 -42L0 -42L-7.5 -42L-3 -53Z', fill: livery, line: '#141a26' }
    - { path: 'M11 36h10M11 42h10M0 -18h10M0 4h11', line: '#141a26', width: 0.5, mirror: true }
    - { path: 'M4 14L7 20L7 32L0 34L-7 32L-7 20L-4 14Z', fill: '#eef2f7', line: '#141a26' }
    - { path: 'M-4 20h8', line: '#4fc3ff', width: 2 }
    - { path: 'M-1.5 -27v-8.7M1.5 -27v-8.7M-1.5 -6v-8.7M1.5 -6v-8.7M-20.5 8v-8.7M-17.5 8v-8.7M17.5 8v-8.7M20.5 8v-8.7M-20.5 23v-8.7M-17.5 23v-8.7M17.5 23v-8.7M20.5 23v-8.7', line: '#141a26', width: 1 }
    - { path: 'M-3.8 -27a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0ZM-3.8 -6a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0ZM-22.8 8a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0ZM15.2 8a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0ZM-22.8 23a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0ZM15.2 23a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0Z', fill: '#eef2f7', line: '#141a26' }
  cruiser:
    - { path: 'M-20.5 36q4.5 31.5 9 0ZM11.5 36q4.5 31.5 9 0Z', fill: '#4fc3ff', opacity: 0.55 }
    - { path: 'M-18.5 36q2.5 16.2 5 0ZM13.5 36q2.5 16.2 5 0Z', fill: '#eaffff' }
    - { path: 'M4 6l14 8v10l-14 -3Z', fill: '#6c7789', line: '#141a26', mirror: true }
    - { path: 'M12 4l4 -6l5 6v33h-9Z', fill: livery, line: '#141a26', width: 0.9, mirror: true }
    - { path: 'M0 -44L9 -34L14 -20L14 -13L6 -8L6 30L0 35L-6 30L-6 -8L-14 -13L-14 -20L-9 -34Z', fill: '#c9d1dc', line: '#141a26', width: 1 }
    - { path: 'M3 -36l9 15v6l-9 -7Z', fill: livery, mirror: true }
    - { path: 'M-3 -27h6', line: '#4fc3ff', width: 2 }
    - { path: 'M12 28h9M0 22h6', line: '#141a26', width: 0.5, mirror: true }
    - { path: 'M-1.4 -6v-8.3M1.4 -6v-8.3M-1.4 11v-8.3M1.4 11v-8.3', line: '#141a26', width: 1 }
    - { path: 'M-3.6 -6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0ZM-3.6 11a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0Z', fill: '#eef2f7', line: '#141a26' }
  destroyer:
    - { path: 'M-5.5 26q5.5 38.5 11 0Z', fill: '#4fc3ff', opacity: 0.55 }
    - { path: 'M-3 26q3 19.8 6.1 0Z', fill: '#eaffff' }
    - { path: 'M5 2l12 16v11l-12 -6Z', fill: livery, line: '#141a26', width: 0.9, mirror: true }
    - { path: 'M8 -20v24', line: '#ffb347', width: 2.4, mirror: true }
    - { path: 'M0 -34L5 -22L7 6L6 27L0 27L-6 27L-7 6L-5 -22Z', fill: '#c9d1dc', line: '#141a26', width: 1 }
    - { path: 'M0 -34L4.2 -24L0 -24L-4.2 -24Z', fill: livery }
    - { path: 'M2 2L3.5 7L3.5 17L0 17L-3.5 17L-3.5 7L-2 2Z', fill: '#6c7789', line: '#141a26' }
    - { path: 'M-2 6h4', line: '#4fc3ff', width: 1.6 }
  fighters:
    - { path: 'M0 -6v8M-14 14v8M14 14v8', line: '#4fc3ff', width: 2.2, opacity: 0.8 }
    - { path: 'M0 -23l2 8l6 7v3l-6 -3l-2 2l-2 -2l-6 3v-3l6 -7ZM-14 -3l2 8l6 7v3l-6 -3l-2 2l-2 -2l-6 3v-3l6 -7ZM14 -3l2 8l6 7v3l-6 -3l-2 2l-2 -2l-6 3v-3l6 -7Z', fill: '#c9d1dc', line: '#141a26' }
    - { path: 'M4 -11l3 4M-4 -11l-3 4M-10 9l3 4M-18 9l-3 4M18 9l3 4M10 9l-3 4', line: livery, width: 2 }
    - { path: 'M0 -16v4M-14 4v4M14 4v4', line: '#141a26', width: 1.6 }
  leviathan:
    - { path: 'M4 30q12 12 4 26M10 24q18 10 12 28M0 34q-4 12 0 24', line: livery, width: 2.6, mirror: true }
    - { path: 'M14 -22q14 0 15 14q-8 -6 -14 -3M15 -2q13 2 13 16q-7 -7 -14 -5', fill: livery, line: '#141a26', mirror: true }
    - { path: 'M4 -44q4 -10 2 -13q10 8 8 22Z', fill: '#efe6c8', line: '#141a26', mirror: true }
    - { path: 'M0 -48C22 -44 22 -4 14 20Q8 38 0 40Q-8 38 -14 20C-22 -4 -22 -44 0 -48Z', fill: '#4a2d5e', line: '#c9a6e0', width: 1 }
    - { path: 'M-16 -24q16 10 32 0M-17 -10q17 10 34 0M-16 4q16 10 32 0M-13 18q13 9 26 0', line: livery, width: 2.4 }
    - { path: 'M-2.4 -26a2.4 3.4 0 1 0 4.8 0a2.4 3.4 0 1 0 -4.8 0ZM-2.4 -12a2.4 3.4 0 1 0 4.8 0a2.4 3.4 0 1 0 -4.8 0ZM-2.4 2a2.4 3.4 0 1 0 4.8 0a2.4 3.4 0 1 0 -4.8 0ZM-2.4 16a2.4 3.4 0 1 0 4.8 0a2.4 3.4 0 1 0 -4.8 0ZM-2.4 29a2.4 3.4 0 1 0 4.8 0a2.4 3.4 0 1 0 -4.8 0Z', fill: '#b7d96a' }
    - { path: 'M5.8 -36a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0Z', fill: '#f3ff9a', mirror: true }
  manta:
    - { path: 'M0 14q-5 10 0 21', line: livery, width: 2.2 }
    - { path: 'M0 -26Q10 -24 16 -12Q24 -2 32 12Q18 6 10 12Q4 20 0 20Q-4 20 -10 12Q-18 6 -32 12Q-24 -2 -16 -12Q-10 -24 0 -26Z', fill: '#4a2d5e', line: '#c9a6e0', width: 1 }
    - { path: 'M10 -12Q20 -2 28 8Q16 2 9 6Z', fill: livery, mirror: true }
    - { path: 'M4 -24q1 -7 -1 -10q7 4 6 13Z', fill: '#efe6c8', line: '#141a26', width: 0.5, mirror: true }
    - { path: 'M-1.8 -10a1.8 2.6 0 1 0 3.6 0a1.8 2.6 0 1 0 -3.6 0ZM-1.8 -2a1.8 2.6 0 1 0 3.6 0a1.8 2.6 0 1 0 -3.6 0ZM-1.8 6a1.8 2.6 0 1 0 3.6 0a1.8 2.6 0 1 0 -3.6 0ZM-1.8 13a1.8 2.6 0 1 0 3.6 0a1.8 2.6 0 1 0 -3.6 0Z', fill: '#b7d96a' }
    - { path: 'M2.9 -18a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0Z', fill: '#f3ff9a', mirror: true }
  swarm:
    - { path: 'M0 -18q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM-13 -8q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM12 -9q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM0 0q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM-16 8q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM15 8q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5ZM-2 16q-9 -2 -7 5q4 -1 7 -3q3 2 7 3q2 -7 -7 -5Z', fill: livery, line: '#f0d8f5', width: 0.4 }
    - { path: 'M-2 -17a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM-15 -7a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM10 -8a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM-2 1a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM-18 9a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM13 9a2 5 0 1 0 4 0a2 5 0 1 0 -4 0ZM-4 17a2 5 0 1 0 4 0a2 5 0 1 0 -4 0Z', fill: '#4a2d5e', line: '#c9a6e0', width: 0.6 }
    - { path: 'M-1.1 -20a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM-14.1 -10a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM10.9 -11a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM-1.1 -2a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM-17.1 6a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM13.9 6a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM-3.1 14a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0Z', fill: '#f3ff9a' }
