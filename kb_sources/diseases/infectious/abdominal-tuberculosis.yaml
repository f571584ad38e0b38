# yaml-language-server: $schema=../../schema/disease.json
name: Abdominal tuberculosis
synonyms:
  - intestinal tuberculosis
  - peritoneal tuberculosis
  - tuberculous peritonitis
  - gastrointestinal tuberculosis
  - abdominal TB
mondo: MONDO:0000369
icd10cm: [A18.3]
expected: 0.000015
ages: {"<15": 0.4, 15-44: 1.5, 45-64: 1, 65+: 0.7}
usual_ages: {from: 14, to: 68}
urgency: urgent
course: chronic
risks:
  immigrant: 12
  known-cirrhosis: 4
  known-hiv: 10
  known-immunocompromise: 3
  prior-tuberculosis: 15
  south-asia-stay: 15
  tnf-inhibitor-use: 6
  tuberculosis-contact: 15
findings:
  abdominal-cystic-mass: 0.05
  abdominal-distension: 0.5
  abdominal-mass: 0.2
  abdominal-pain: 0.85
  abdominal-tenderness: 0.5
  acid-fast-bacilli: 0.45
  adnexal-mass: 0.05
  anemia: 0.6
  anorexia: 0.5
  ascites: 0.5
  bloating: 0.2
  bowel-adhesion-band: 0.3
  bowel-perforation-seen: 0.08
  bowel-wall-thickening: 0.35
  cachexia: 0.2
  caseating-granulomas: 0.65
  chills: 0.18
  chronic-diarrhea: 0.18
  chronic-inflammatory-infiltrate: 0.15
  colonic-stricture: 0.08
  colonic-ulcers: 0.22
  constipation: 0.18
  cough: 0.18
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.6
  course-weeks: 0.33
  diarrhea: 0.25
  diffuse-abdominal-pain: 0.4
  dilated-small-bowel: 0.15
  doughy-abdomen: 0.1
  exudative-effusion: 0.18
  fatigue: 0.45
  fdg-avid-lesion: 0.15
  fever: 0.6
  generalized-weakness: 0.2
  granulomatous-inflammation: 0.78
  headache: 0.12
  hematochezia: 0.06
  hepatomegaly: 0.1
  high-adenosine-deaminase: 0.42
  high-ca-125: 0.45
  high-crp: 0.75
  high-esr: 0.75
  hypoalbuminemia: 0.5
  ileocecal-thickening: 0.35
  low-grade-fever: 0.35
  lymphocytic-effusion: 0.4
  malaise: 0.3
  mesenteric-lymphadenopathy: 0.5
  multinucleated-giant-cells: 0.35
  myalgia: 0.1
  nausea: 0.25
  necrotic-lymph-nodes: 0.2
  night-sweats: 0.35
  pallor: 0.25
  peritoneal-nodules: 0.45
  pleural-effusion: 0.18
  positive-tuberculin-test: 0.7
  prolonged-fever: 0.3
  purulent-peritoneal-fluid: 0.06
  rlq-mass: 0.15
  rlq-pain: 0.25
  splenomegaly: 0.08
  tachycardia: 0.25
  terminal-ileitis: 0.2
  thrombocytosis: 0.25
  upper-lobe-opacity: 0.15
  vomiting: 0.28
  weight-loss: 0.65
