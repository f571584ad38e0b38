# yaml-language-server: $schema=../../schema/disease.json
name: Essential thrombocythemia
synonyms: [essential thrombocythaemia, essential thrombocytosis, primary thrombocythemia]
mondo: MONDO:0005029
icd10cm: [D47.3]
icd9cm: [{code: "238.71", share: 0.1}]
expected: 0.00002
ages: {"<15": 0.03, 15-44: 0.5, 45-64: 1.3, 65+: 2.5}
usual_ages: {from: 28, to: 84}
sexes: {male: 1, female: 1.7}
urgency: routine
course: chronic
broader: myeloproliferative-neoplasm
causes:
  acute-myocardial-infarction: 0.02
  budd-chiari-syndrome: 0.01
  deep-vein-thrombosis: 0.03
  ischemic-stroke: 0.04
  myelofibrosis: 0.02
  portal-vein-thrombosis: 0.03
  transient-ischemic-attack: 0.05
risks:
  family-blood-cancer: 3
  hydroxyurea-use: 20
  known-myeloid-disorder: 50
findings:
  acrocyanosis: 0.05
  amaurosis-fugax: 0.03
  arterial-thrombosis: 0.08
  aspirin-use: 0.17
  basophilia: 0.03
  blue-toes: 0.03
  bruising: 0.17
  cerebral-infarct: 0.05
  chest-pain: 0.03
  course-days: 0.04
  course-hours: 0.03
  course-months: 0.81
  course-weeks: 0.12
  cyanosis: 0.03
  digital-gangrene: 0.03
  distal-paresthesia: 0.17
  dizziness: 0.22
  early-satiety: 0.03
  episodic-course: 0.17
  epistaxis: 0.08
  erythromelalgia: 0.1
  fatigue: 0.4
  focal-deficit: 0.03
  foot-pain: 0.17
  gi-bleeding: 0.03
  gum-bleeding: 0.03
  hand-joint-pain: 0.03
  headache: 0.32
  hepatic-vein-occlusion: 0.03
  hepatomegaly: 0.03
  high-ldh: 0.17
  hypercellular-marrow: 0.17
  hyperkalemia: 0.03
  hyperuricemia: 0.17
  incidental-presentation: 0.55
  increased-megakaryocytes: 0.85
  jak2-mutation: 0.82
  large-platelets: 0.42
  leg-pain: 0.17
  leukocytosis: 0.17
  livedo-reticularis: 0.03
  low-von-willebrand-factor: 0.03
  luq-pain: 0.03
  marrow-fibrosis: 0.03
  menorrhagia: 0.03
  night-sweats: 0.08
  poor-concentration: 0.12
  portal-vein-thrombosis: 0.03
  priapism: 0.03
  prior-stroke: 0.03
  prior-venous-thromboembolism: 0.17
  prolonged-bleeding: 0.03
  prolonged-bleeding-time: 0.03
  pruritus: 0.1
  raynaud-phenomenon: 0.03
  recurrent-miscarriage: 0.03
  recurrent-thrombosis: 0.08
  skin-erythema: 0.17
  skin-warmth: 0.03
  splenic-infarct: 0.03
  splenomegaly: 0.17
  syncope: 0.03
  thrombocytosis: 0.95
  thrombosis-at-unusual-site: 0.07
  tinnitus: 0.03
  transient-deficit: 0.06
  unilateral-leg-swelling: 0.03
  venous-thrombus-on-imaging: 0.03
  visual-disturbance: 0.17
  insomnia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
