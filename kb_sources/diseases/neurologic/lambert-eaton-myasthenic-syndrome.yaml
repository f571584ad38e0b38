# yaml-language-server: $schema=../../schema/disease.json
name: Lambert-Eaton myasthenic syndrome
synonyms:
  - LEMS
  - Lambert-Eaton syndrome
  - Eaton-Lambert syndrome
mondo: MONDO:0018556
icd10cm: [G70.80, G70.81, G73.1]
expected: 0.000002
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 2, 65+: 2}
usual_ages: {from: 38, to: 77}
sexes: {male: 1.4, female: 1}
urgency: urgent
course: chronic
risks:
  heavy-smoking: 5
  known-autoimmune-disease: 3
  known-lung-cancer: 40
  smoking: 2.5
findings:
  altered-taste: 0.12
  anorexia: 0.17
  areflexia: 0.48
  arm-weakness: 0.52
  ataxia: 0.08
  autonomic-instability: 0.28
  blurred-vision: 0.14
  bulbar-weakness: 0.2
  constipation: 0.32
  cough: 0.18
  course-days: 0.03
  course-months: 0.7
  course-weeks: 0.27
  decremental-response: 0.68
  diplopia: 0.25
  dizziness: 0.17
  dry-eyes: 0.22
  dry-mouth: 0.65
  dysarthria: 0.18
  dysphagia: 0.22
  dyspnea: 0.2
  erectile-dysfunction: 0.48
  fatigable-weakness: 0.28
  fatigue: 0.58
  fdg-avid-lesion: 0.45
  gait-disturbance: 0.58
  generalized-weakness: 0.45
  gowers-maneuver: 0.14
  gradual-onset: 0.52
  hilar-lymphadenopathy: 0.35
  hyponatremia: 0.12
  hyporeflexia: 0.88
  incremental-response: 0.9
  leg-heaviness: 0.28
  leg-weakness: 0.9
  lung-mass: 0.38
  malaise: 0.2
  mediastinal-mass: 0.17
  muscle-cramps: 0.12
  myalgia: 0.18
  neck-weakness: 0.2
  onconeural-antibody: 0.3
  orthostatic-hypotension: 0.2
  paresthesia: 0.12
  progressive-course: 0.48
  proximal-weakness: 0.93
  ptosis: 0.32
  recurrent-falls: 0.22
  reduced-sweating: 0.1
  respiratory-muscle-weakness: 0.07
  sluggish-pupils: 0.12
  small-cell-histology: 0.45
  strength-facilitation: 0.48
  symmetric-limb-weakness: 0.48
  urinary-hesitancy: 0.1
  vgcc-antibody: 0.88
  waddling-gait: 0.18
  weight-loss: 0.3
