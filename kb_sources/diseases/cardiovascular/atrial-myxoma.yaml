# yaml-language-server: $schema=../../schema/disease.json
name: Atrial myxoma
synonyms: [cardiac myxoma, left atrial myxoma, myxoma]
icd10cm: [D15.1]
icd9cm: ["212.7", {code: "239.89", share: 0.1}]
expected: 0.000008
ages: {"<15": 0.1, 15-44: 0.5, 45-64: 1, 65+: 0.7}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  atrial-fibrillation: 0.1
  congestive-heart-failure: 0.2
  ischemic-stroke: 0.15
  transient-ischemic-attack: 0.06
risks:
  family-similar-illness: 3
findings:
  anemia: 0.2
  aphasia: 0.025
  apical-murmur: 0.5
  arm-weakness: 0.025
  atrial-mass: 0.985
  bibasilar-crackles: 0.2
  bilateral-leg-edema: 0.025
  cerebral-infarct: 0.2
  chest-pain: 0.025
  clubbing: 0.025
  cool-foot: 0.025
  cough: 0.025
  course-hours: 0.025
  course-months: 0.8
  course-weeks: 0.5
  diastolic-rumble: 0.5
  dizziness: 0.5
  dysarthria: 0.025
  dyspnea-worse-upright: 0.2
  episodic-course: 0.2
  episodic-dyspnea: 0.2
  exertional-dyspnea: 0.5
  facial-weakness: 0.025
  fatigue: 0.5
  fever: 0.2
  hemiparesis: 0.2
  hemoptysis: 0.025
  high-crp: 0.5
  high-esr: 0.5
  high-igg: 0.025
  hyperpigmentation: 0.025
  joint-pain: 0.2
  jugular-venous-distension: 0.025
  left-atrial-enlargement: 0.2
  leg-pain: 0.025
  leukocytosis: 0.2
  loud-p2: 0.2
  loud-s1: 0.2
  low-grade-fever: 0.2
  malaise: 0.2
  myalgia: 0.025
  myxoma-histology: 0.985
  new-murmur: 0.025
  night-sweats: 0.025
  orthopnea: 0.2
  palpitations: 0.2
  paroxysmal-nocturnal-dyspnea: 0.2
  petechiae: 0.025
  positional-murmur: 0.5
  presyncope: 0.2
  progressive-dyspnea: 0.2
  pulmonary-edema: 0.025
  pulmonary-hypertension: 0.2
  rapid-recovery: 0.025
  raynaud-phenomenon: 0.025
  sensory-loss: 0.025
  sudden-onset: 0.025
  syncope: 0.2
  systemic-embolism: 0.2
  systolic-murmur: 0.2
  transient-deficit: 0.025
  tumor-plop: 0.5
  vision-loss: 0.025
  weight-loss: 0.5
