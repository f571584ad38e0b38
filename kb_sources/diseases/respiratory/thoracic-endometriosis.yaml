# yaml-language-server: $schema=../../schema/disease.json
name: Thoracic endometriosis
synonyms: [catamenial pneumothorax, thoracic endometriosis syndrome, catamenial hemothorax, catamenial hemoptysis]
icd10cm: [N80.B]
expected: 0.000001
ages: {"<15": 0.01, 15-44: 2.8, 45-64: 0.4, 65+: 0.005}
usual_ages: {from: 22, to: 48}
urgency: urgent
course: relapsing
sex: female
broader: endometriosis
causes:
  hemothorax: 0.17
  pneumothorax: 0.68
risks:
  known-endometriosis: 20
  prior-pneumothorax: 40
findings:
  ascites: 0.09
  bloody-pleural-fluid: 0.22
  catamenial-symptoms: 0.85
  cd10-positive: 0.25
  chest-pain: 0.75
  cough: 0.28
  course-days: 0.28
  course-hours: 0.25
  course-months: 0.35
  course-weeks: 0.12
  diaphragm-fenestrations: 0.62
  dysmenorrhea: 0.38
  dyspnea: 0.72
  ectopic-endometrial-tissue: 0.62
  episodic-course: 0.55
  hemoptysis: 0.17
  hemosiderin-laden-tissue: 0.2
  high-ca-125: 0.25
  hormone-receptor-positive: 0.27
  infertility: 0.22
  lung-nodule: 0.12
  pleural-effusion: 0.3
  pleuritic-chest-pain: 0.42
  pneumothorax-on-imaging: 0.7
  recent-menses: 0.55
  shoulder-pain: 0.18
  unilateral-chest-pain: 0.58
  unilateral-decreased-breath-sounds: 0.55
