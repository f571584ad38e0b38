# yaml-language-server: $schema=../../schema/disease.json
name: Systemic mastocytosis
synonyms: [indolent systemic mastocytosis, aggressive systemic mastocytosis, systemic mast cell disease, mastocytosis]
mondo: MONDO:0016586
icd10cm: [D47.02, C96.21]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 0.9, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 25, to: 76}
urgency: routine
course: relapsing
causes:
  anaphylaxis: 0.3
  osteoporosis: 0.22
  peptic-ulcer-disease: 0.08
risks:
  insect-sting: 8
findings:
  abdominal-pain: 0.45
  anemia: 0.25
  angioedema: 0.12
  ascites: 0.08
  back-pain: 0.2
  bloating: 0.25
  bone-pain: 0.3
  cd30-positive: 0.3
  course-days: 0.04
  course-hours: 0.08
  course-months: 0.8
  course-weeks: 0.08
  darier-sign: 0.55
  depressed-mood: 0.2
  dermographism: 0.22
  diarrhea: 0.42
  dizziness: 0.25
  dog1-kit-positive: 0.8
  dyspnea: 0.15
  eosinophilia: 0.2
  episodic-course: 0.58
  fatigue: 0.55
  flushing: 0.55
  fragility-fracture: 0.17
  generalized-weakness: 0.25
  headache: 0.25
  heartburn: 0.22
  hepatomegaly: 0.2
  high-alkaline-phosphatase: 0.18
  high-tryptase: 0.9
  hypercellular-marrow: 0.4
  hyperpigmented-patches: 0.62
  hypotension: 0.2
  kit-mutation: 0.88
  low-bone-density: 0.32
  lymphadenopathy: 0.13
  lytic-bone-lesions: 0.07
  maculopapular-rash: 0.5
  malaise: 0.19
  marrow-fibrosis: 0.3
  mast-cell-aggregates: 0.93
  monocytosis: 0.12
  myalgia: 0.2
  nausea: 0.28
  night-sweats: 0.1
  palpitations: 0.25
  papules: 0.35
  peptic-ulcer-on-endoscopy: 0.07
  poor-concentration: 0.25
  presyncope: 0.25
  provoked-flushing: 0.35
  pruritus: 0.58
  sclerotic-bone-lesions: 0.14
  shock: 0.08
  skin-erythema: 0.15
  spindle-cells: 0.55
  splenomegaly: 0.25
  syncope: 0.22
  tachycardia: 0.22
  telangiectasias: 0.1
  thrombocytopenia: 0.14
  truncal-rash: 0.45
  urticaria: 0.28
  vertebral-compression-fracture: 0.13
  vomiting: 0.17
  weight-loss: 0.18
