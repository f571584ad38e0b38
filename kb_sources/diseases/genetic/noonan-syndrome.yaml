# yaml-language-server: $schema=../../schema/disease.json
name: Noonan syndrome
synonyms: [Noonan's syndrome, Noonan syndrome with multiple lentigines, LEOPARD syndrome]
mondo: MONDO:0018997
icd10cm: [Q87.19]
prior: 0.000004
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.03}
urgency: routine
course: chronic
risks:
  known-congenital-heart-disease: 35
  family-similar-illness: 5
  polyhydramnios: 20
findings:
  course-months: 0.92
  dysmorphic-features: 0.92
  ras-pathway-mutation: 0.82
  low-set-ears: 0.75
  hypertelorism: 0.72
  short-stature: 0.72
  downslanting-eyes: 0.62
  chest-wall-deformity: 0.62
  webbed-neck: 0.55
  rv-outflow-obstruction: 0.52
  pulmonic-area-murmur: 0.5
  ptosis: 0.48
  shield-chest: 0.38
  developmental-delay: 0.38
  poor-feeding: 0.38
  epicanthal-folds: 0.35
  high-arched-palate: 0.35
  undescended-testis: 0.35
  failure-to-thrive: 0.35
  bruising: 0.35
  learning-difficulty: 0.32
  eye-misalignment: 0.3
  triangular-face: 0.27
  cubitus-valgus: 0.27
  increased-nuchal-translucency: 0.25
  echo-atrial-shunt: 0.2
  asymmetric-septal-hypertrophy: 0.18
  hearing-loss: 0.17
  congenital-lymphedema: 0.14
  cafe-au-lait-spots: 0.12
