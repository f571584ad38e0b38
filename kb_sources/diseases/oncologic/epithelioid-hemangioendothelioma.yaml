# yaml-language-server: $schema=../../schema/disease.json
name: Epithelioid hemangioendothelioma
synonyms: [hepatic epithelioid hemangioendothelioma, pulmonary epithelioid hemangioendothelioma, EHE]
mondo: MONDO:0015523
icd10cm: [C49]
expected: 0.000001
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.4, 65+: 0.7}
usual_ages: {from: 19, to: 73}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: chronic
findings:
  bone-pain: 0.15
  camta1-positive: 0.7
  cd34-positive: 0.85
  chest-pain: 0.2
  circumscribed-mass: 0.25
  cough: 0.2
  course-days: 0.03
  course-months: 0.8
  course-weeks: 0.17
  cytokeratin-positive: 0.25
  deep-soft-tissue-mass: 0.2
  dyspnea: 0.2
  endothelial-markers: 0.92
  epithelioid-tumor-cells: 0.85
  fatigue: 0.2
  fdg-avid-lesion: 0.5
  hemoptysis: 0.08
  hepatomegaly: 0.15
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.25
  incidental-presentation: 0.25
  intracytoplasmic-lumina: 0.7
  liver-delayed-enhancement: 0.25
  liver-mass: 0.4
  lytic-bone-lesions: 0.15
  multiple-lung-nodules: 0.4
  myxoid-stroma: 0.5
  pleural-effusion: 0.15
  ruq-pain: 0.25
  tfe3-positive: 0.08
  vimentin-positive: 0.5
  weight-loss: 0.25
