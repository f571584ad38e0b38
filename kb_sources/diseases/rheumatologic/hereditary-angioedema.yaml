# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary angioedema
synonyms: [C1 esterase inhibitor deficiency, C1 inhibitor deficiency, HAE, hereditary angioneurotic edema]
mondo: MONDO:0019623
icd10cm: [D84.1]
icd9cm: [{code: "277.6", share: 0.5}, {code: "995.1", share: 0.03}]
expected: 0.00001
ages: {"<15": 0.8, 15-44: 1.6, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 6, to: 54}
sexes: {male: 1, female: 1.4}
urgency: emergency
course: relapsing
broader: angioedema
risks:
  ace-inhibitor-use: 1.3
  estrogen-use: 3
  family-angioedema: 1200
  family-similar-illness: 8
  family-sudden-death: 3
  oral-contraceptive-use: 3.5
  psychosocial-stress: 2.3
  recent-dental-procedure: 14
  recent-endoscopy: 5
  recent-infection: 1.4
  recent-menses: 3
  recent-surgery: 2
  recent-trauma: 4
findings:
  abdominal-distension: 0.03
  abdominal-guarding: 0.03
  abdominal-pain: 0.66
  abdominal-tenderness: 0.17
  angioedema: 0.88
  anorexia: 0.21
  antihistamine-failure: 0.42
  ascites: 0.14
  bowel-wall-thickening: 0.17
  colicky-pain: 0.17
  course-days: 0.22
  course-hours: 0.55
  course-months: 0.22
  course-weeks: 0.01
  crampy-abdominal-pain: 0.17
  dehydration: 0.03
  diarrhea: 0.17
  drooling: 0.03
  dysphagia: 0.17
  dyspnea: 0.17
  edema: 0.42
  episodic-course: 0.85
  erythema-marginatum: 0.18
  facial-swelling: 0.5
  foot-swelling: 0.25
  hand-swelling: 0.45
  hoarseness: 0.17
  hyperactive-bowel-sounds: 0.03
  hypotension: 0.03
  laryngeal-edema: 0.17
  leg-edema: 0.17
  leukocytosis: 0.03
  limb-swelling: 0.45
  low-c1-inhibitor: 0.92
  low-c1q: 0.04
  low-c4: 0.92
  macroglossia: 0.03
  muffled-voice: 0.03
  nausea: 0.42
  nonpitting-edema: 0.42
  paresthesia: 0.03
  pelvic-free-fluid: 0.03
  penile-swelling: 0.05
  periorbital-edema: 0.17
  prior-abdominal-surgery: 0.15
  puffy-fingers: 0.17
  recurrent-abdominal-pain: 0.42
  recurrent-angioedema: 0.8
  respiratory-distress: 0.03
  scrotal-swelling: 0.03
  severe-abdominal-pain: 0.17
  stridor: 0.17
  sudden-onset: 0.17
  symptoms-resolved: 0.55
  symptoms-since-childhood: 0.42
  tachycardia: 0.03
  tachypnea: 0.03
  throat-tightness: 0.17
  uvular-edema: 0.1
  vomiting: 0.42
  worse-with-stress: 0.32
