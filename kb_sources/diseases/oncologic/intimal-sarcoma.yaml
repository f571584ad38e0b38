# yaml-language-server: $schema=../../schema/disease.json
name: Intimal sarcoma
synonyms: [pulmonary artery sarcoma, pulmonary artery intimal sarcoma, cardiac intimal sarcoma, aortic intimal sarcoma]
mondo: MONDO:0006255
icd10cm: [C49]
expected: 0.0000004
ages: {"<15": 0.02, 15-44: 0.8, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 27, to: 78}
urgency: urgent
course: chronic
broader: soft-tissue-sarcoma
findings:
  cardiac-mass: 0.35
  chest-pain: 0.4
  cough: 0.38
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.55
  course-weeks: 0.35
  dilated-pulmonary-artery: 0.3
  dyspnea: 0.78
  echo-tricuspid-regurgitation: 0.3
  exertional-dyspnea: 0.58
  fatigue: 0.28
  fdg-avid-lesion: 0.6
  fever: 0.15
  hemoptysis: 0.2
  heterogeneous-mass: 0.35
  high-bnp: 0.32
  high-crp: 0.35
  high-d-dimer: 0.32
  high-mitotic-activity: 0.48
  leg-edema: 0.17
  mdm2-amplification: 0.62
  multiple-lung-nodules: 0.27
  nuclear-pleomorphism: 0.62
  progressive-dyspnea: 0.48
  pulmonary-artery-filling-defect: 0.7
  pulmonary-hypertension: 0.45
  right-heart-strain: 0.42
  sarcoma-histology: 0.8
  sma-positive: 0.35
  spindle-cells: 0.78
  syncope: 0.13
  systolic-murmur: 0.27
  tumor-necrosis: 0.35
  vimentin-positive: 0.48
  weight-loss: 0.27
