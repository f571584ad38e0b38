# yaml-language-server: $schema=../../schema/disease.json
name: Carcinoid syndrome
synonyms: [carcinoid tumor, metastatic carcinoid, serotonin-secreting neuroendocrine tumor]
mondo: MONDO:0100347
icd10cm: [E34.0]
icd9cm: [{code: "209.0", share: 0.2}, {code: "209.2", share: 0.2}, "259.2"]
expected: 0.000008
ages: {"<15": 0.01, 15-44: 0.25, 45-64: 1, 65+: 1}
urgency: routine
course: chronic
causes:
  congestive-heart-failure: 0.1
  small-bowel-obstruction: 0.05
risks:
  known-cancer: 2
  known-endocrine-neoplasia: 15
findings:
  abdominal-distension: 0.025
  abdominal-mass: 0.025
  abdominal-pain: 0.5
  abdominal-tenderness: 0.2
  anorexia: 0.2
  ascites: 0.025
  bilateral-leg-edema: 0.2
  bloating: 0.2
  chest-tightness: 0.025
  chronic-diarrhea: 0.8
  confusion: 0.025
  cough: 0.025
  course-months: 0.8
  course-weeks: 0.2
  crampy-abdominal-pain: 0.5
  dehydration: 0.025
  diarrhea: 0.8
  diastolic-murmur: 0.025
  dizziness: 0.025
  dyspnea: 0.5
  episodic-course: 0.8
  episodic-dyspnea: 0.2
  exertional-dyspnea: 0.2
  facial-plethora: 0.2
  facial-rash: 0.025
  fatigue: 0.5
  flushing: 0.8
  glossitis: 0.025
  hemoptysis: 0.025
  hepatomegaly: 0.5
  high-5-hiaa: 0.985
  high-alkaline-phosphatase: 0.2
  high-transaminases: 0.2
  holosystolic-murmur: 0.2
  hyperactive-bowel-sounds: 0.2
  hypokalemia: 0.025
  hypotension: 0.025
  jugular-venous-distension: 0.2
  lasting-minutes: 0.2
  left-sternal-border-murmur: 0.2
  liver-metastases: 0.8
  lung-nodule: 0.025
  murmur-louder-with-inspiration: 0.2
  nausea: 0.2
  neuroendocrine-tumor: 0.8
  nocturnal-diarrhea: 0.2
  nodular-liver: 0.025
  palpitations: 0.2
  pellagra: 0.025
  provoked-flushing: 0.5
  rash: 0.2
  right-sided-valve-disease: 0.5
  rlq-mass: 0.025
  rlq-pain: 0.025
  ruq-pain: 0.025
  skin-erythema: 0.2
  small-bowel-mass: 0.5
  sweating: 0.025
  symptoms-after-spicy-food: 0.025
  symptoms-resolved: 0.2
  systolic-murmur: 0.5
  tachycardia: 0.2
  telangiectasias: 0.2
  vomiting: 0.025
  watery-diarrhea: 0.5
  weight-loss: 0.5
  wheezing: 0.5
