# yaml-language-server: $schema=../../schema/disease.json
name: Atrial myxoma
synonyms: [cardiac myxoma, left atrial myxoma, myxoma, right atrial myxoma]
icd10cm: [D15.1]
icd9cm: ["212.7", {code: "239.89", share: 0.1}]
expected: 0.00001
ages: {"<15": 0.1, 15-44: 0.7, 45-64: 1.6, 65+: 1.1}
usual_ages: {from: 22, to: 78}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
causes:
  acute-limb-ischemia: 0.04
  atrial-fibrillation: 0.1
  congestive-heart-failure: 0.2
  ischemic-stroke: 0.15
  transient-ischemic-attack: 0.06
risks:
  family-similar-illness: 3
findings:
  acutely-pale-limb: 0.04
  anemia: 0.17
  aphasia: 0.03
  apical-murmur: 0.3
  arm-weakness: 0.03
  atrial-mass: 0.95
  bibasilar-crackles: 0.17
  bilateral-leg-edema: 0.03
  calretinin-positive: 0.25
  cardiac-mass: 0.95
  cerebral-infarct: 0.17
  chest-pain: 0.03
  clubbing: 0.03
  cool-foot: 0.03
  cough: 0.03
  course-days: 0.1
  course-hours: 0.1
  course-months: 0.55
  course-weeks: 0.25
  diastolic-rumble: 0.25
  dizziness: 0.22
  dysarthria: 0.03
  dyspnea-worse-upright: 0.04
  echo-mitral-regurgitation: 0.15
  echo-mitral-stenosis: 0.12
  episodic-course: 0.17
  episodic-dyspnea: 0.17
  exertional-dyspnea: 0.42
  facial-weakness: 0.03
  fatigue: 0.42
  fever: 0.17
  generalized-weakness: 0.19
  hemiparesis: 0.17
  hemoptysis: 0.03
  high-crp: 0.42
  high-esr: 0.42
  high-igg: 0.03
  high-il-6: 0.25
  hyperpigmentation: 0.03
  incidental-presentation: 0.2
  joint-pain: 0.17
  jugular-venous-distension: 0.03
  left-atrial-enlargement: 0.17
  leg-pain: 0.03
  leukocytosis: 0.17
  limb-artery-occlusion: 0.05
  loud-p2: 0.17
  loud-s1: 0.17
  low-grade-fever: 0.17
  malaise: 0.17
  mobile-mass: 0.25
  multifocal-infarcts: 0.1
  myalgia: 0.03
  myxoid-stroma: 0.8
  myxoma-histology: 0.88
  new-murmur: 0.03
  night-sweats: 0.03
  orthopnea: 0.17
  palpitations: 0.17
  paroxysmal-nocturnal-dyspnea: 0.17
  petechiae: 0.03
  positional-murmur: 0.12
  presyncope: 0.17
  progressive-dyspnea: 0.17
  pulmonary-edema: 0.03
  pulmonary-hypertension: 0.17
  rapid-recovery: 0.03
  raynaud-phenomenon: 0.03
  sensory-loss: 0.03
  stellate-cells: 0.35
  sudden-onset: 0.03
  syncope: 0.17
  systemic-embolism: 0.17
  systolic-murmur: 0.17
  transient-deficit: 0.03
  tumor-plop: 0.15
  vision-loss: 0.03
  weight-loss: 0.2
