# yaml-language-server: $schema=../../schema/disease.json
name: Gastrointestinal angiodysplasia
synonyms:
  - angiodysplasia
  - colonic angiodysplasia
  - angioectasia
  - gastric antral vascular ectasia
  - watermelon stomach
  - Heyde syndrome
mondo: MONDO:0002322
icd10cm: [K55.2, K31.81]
expected: 0.00012
ages: {"<15": 0.005, 15-44: 0.05, 45-64: 0.6, 65+: 4.6}
usual_ages: {from: 53, to: 89}
urgency: urgent
course: relapsing
causes:
  iron-deficiency-anemia: 0.65
risks:
  anticoagulant-use: 4
  antiplatelet-use: 2.5
  aspirin-use: 1.8
  blood-transfusion: 6
  iron-supplement-use: 4
  known-anemia: 5
  known-bleeding-disorder: 8
  known-cirrhosis: 4
  known-heart-failure: 2.5
  known-kidney-disease: 5
  known-sjogren-or-scleroderma: 5
  known-valve-disease: 5
  on-dialysis: 8
findings:
  anemia: 0.9
  chest-pain: 0.08
  conjunctival-pallor: 0.45
  contrast-extravasation: 0.12
  course-days: 0.22
  course-hours: 0.25
  course-months: 0.33
  course-weeks: 0.2
  dizziness: 0.3
  echo-aortic-stenosis: 0.2
  episodic-course: 0.55
  exercise-intolerance: 0.25
  exertional-dyspnea: 0.42
  fatigue: 0.65
  fecal-occult-blood: 0.85
  generalized-weakness: 0.3
  gi-bleeding: 0.85
  gut-vascular-ectasia: 0.95
  hematemesis: 0.04
  hematochezia: 0.4
  high-bun: 0.38
  high-bun-creatinine-ratio: 0.28
  high-creatinine: 0.32
  high-rdw: 0.52
  high-tibc: 0.45
  hypochromia: 0.48
  hypotension: 0.11
  incidental-presentation: 0.17
  iron-refractory-anemia: 0.28
  low-ferritin: 0.68
  low-serum-iron: 0.65
  low-transferrin-saturation: 0.62
  low-von-willebrand-factor: 0.12
  malaise: 0.23
  melena: 0.45
  microcytosis: 0.55
  orthostatic-hypotension: 0.12
  painless-rectal-bleeding: 0.38
  pallor: 0.55
  palpitations: 0.14
  pica: 0.05
  presyncope: 0.21
  reticulocytosis: 0.25
  severe-anemia: 0.26
  syncope: 0.06
  systolic-ejection-murmur: 0.28
  tachycardia: 0.28
  transfusion-dependence: 0.25
  vascular-proliferation: 0.15
