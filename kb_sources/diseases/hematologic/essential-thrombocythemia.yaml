# yaml-language-server: $schema=../../schema/disease.json
name: Essential thrombocythemia
synonyms: [essential thrombocytosis, primary thrombocythemia]
mondo: MONDO:0005029
icd10cm: [D47.3]
icd9cm: [{code: "238.71", share: 0.1}]
expected: 0.000015
ages: {"<15": 0.04, 15-44: 0.5, 45-64: 1, 65+: 1.4}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
causes:
  acute-myocardial-infarction: 0.02
  budd-chiari-syndrome: 0.01
  deep-vein-thrombosis: 0.03
  ischemic-stroke: 0.04
  transient-ischemic-attack: 0.05
risks:
  family-blood-cancer: 3
  known-myeloid-disorder: 50
findings:
  amaurosis-fugax: 0.025
  arterial-thrombosis: 0.025
  aspirin-use: 0.2
  basophilia: 0.025
  blue-toes: 0.025
  bruising: 0.2
  cerebral-infarct: 0.025
  chest-pain: 0.025
  course-months: 0.8
  course-weeks: 0.2
  cyanosis: 0.025
  digital-gangrene: 0.025
  distal-paresthesia: 0.2
  dizziness: 0.2
  early-satiety: 0.025
  episodic-course: 0.2
  epistaxis: 0.2
  erythromelalgia: 0.2
  fatigue: 0.2
  focal-deficit: 0.025
  foot-pain: 0.2
  gi-bleeding: 0.025
  gum-bleeding: 0.025
  hand-joint-pain: 0.025
  headache: 0.5
  hepatic-vein-occlusion: 0.025
  hepatomegaly: 0.025
  high-ldh: 0.2
  hypercellular-marrow: 0.2
  hyperkalemia: 0.025
  hyperuricemia: 0.2
  incidental-presentation: 0.5
  increased-megakaryocytes: 0.8
  jak2-mutation: 0.5
  large-platelets: 0.5
  leg-pain: 0.025
  leukocytosis: 0.2
  livedo-reticularis: 0.025
  low-von-willebrand-factor: 0.025
  luq-pain: 0.025
  marrow-fibrosis: 0.025
  menorrhagia: 0.025
  night-sweats: 0.025
  portal-vein-thrombosis: 0.025
  priapism: 0.025
  prior-stroke: 0.025
  prior-venous-thromboembolism: 0.2
  prolonged-bleeding: 0.025
  prolonged-bleeding-time: 0.025
  pruritus: 0.025
  raynaud-phenomenon: 0.025
  recurrent-miscarriage: 0.025
  skin-erythema: 0.2
  skin-warmth: 0.025
  splenic-infarct: 0.025
  splenomegaly: 0.2
  syncope: 0.025
  thrombocytosis: 0.985
  tinnitus: 0.025
  transient-deficit: 0.025
  unilateral-leg-swelling: 0.025
  venous-thrombus-on-imaging: 0.025
  visual-disturbance: 0.2
