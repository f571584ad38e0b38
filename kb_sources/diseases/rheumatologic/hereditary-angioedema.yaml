# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary angioedema
synonyms:
  - C1 esterase inhibitor deficiency
  - C1 inhibitor deficiency
  - HAE
  - hereditary angioneurotic edema
mondo: MONDO:0019623
icd10cm: [D84.1]
icd9cm: [{code: "277.6", share: 0.5}, {code: "995.1", share: 0.03}]
urgency: emergency
course: relapsing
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
  abdominal-distension: 0.025
  abdominal-guarding: 0.025
  abdominal-pain: 0.8
  abdominal-tenderness: 0.2
  angioedema: 0.985
  antihistamine-failure: 0.5
  ascites: 0.025
  bowel-wall-thickening: 0.2
  colicky-pain: 0.2
  course-days: 0.5
  course-hours: 0.8
  course-months: 0.025
  crampy-abdominal-pain: 0.2
  dehydration: 0.025
  diarrhea: 0.2
  drooling: 0.025
  dysphagia: 0.2
  dyspnea: 0.2
  edema: 0.5
  episodic-course: 0.8
  erythema-marginatum: 0.025
  facial-swelling: 0.5
  hoarseness: 0.2
  hyperactive-bowel-sounds: 0.025
  hypotension: 0.025
  laryngeal-edema: 0.2
  leg-edema: 0.2
  leukocytosis: 0.025
  low-c1-inhibitor: 0.985
  low-c4: 0.985
  macroglossia: 0.025
  muffled-voice: 0.025
  nausea: 0.5
  neck-mass: 0.025
  nonpitting-edema: 0.5
  paresthesia: 0.025
  pelvic-free-fluid: 0.025
  periorbital-edema: 0.2
  prior-abdominal-surgery: 0.025
  puffy-fingers: 0.2
  recurrent-abdominal-pain: 0.5
  recurrent-angioedema: 0.8
  respiratory-distress: 0.025
  scrotal-swelling: 0.025
  severe-abdominal-pain: 0.2
  stridor: 0.2
  sudden-onset: 0.2
  symptoms-resolved: 0.5
  symptoms-since-childhood: 0.5
  tachycardia: 0.025
  tachypnea: 0.025
  throat-tightness: 0.2
  vomiting: 0.5
