# yaml-language-server: $schema=../../schema/disease.json
name: Nonbacterial thrombotic endocarditis
synonyms:
  - marantic endocarditis
  - NBTE
  - Libman-Sacks endocarditis
  - verrucous endocarditis
mondo: MONDO:0000610
icd10cm: [I38]
expected: 0.000008
ages: {"<15": 0.03, 15-44: 0.7, 45-64: 1.5, 65+: 1.8}
usual_ages: {from: 28, to: 78}
sexes: {male: 0.7, female: 1}
urgency: urgent
course: acute
causes:
  ischemic-stroke: 0.55
  renal-infarction: 0.15
  splenic-infarction: 0.2
risks:
  known-antiphospholipid-syndrome: 100
  known-cancer: 9
  known-lung-cancer: 15
  known-lupus: 40
  known-metastatic-cancer: 30
  prior-venous-thromboembolism: 5
findings:
  abdominal-pain: 0.18
  adenocarcinoma-histology: 0.42
  ana-positive: 0.25
  anemia: 0.52
  anorexia: 0.25
  antibiotic-failure: 0.18
  antiphospholipid-antibodies: 0.28
  aphasia: 0.22
  blue-toes: 0.1
  cerebral-infarct: 0.65
  confusion: 0.25
  course-days: 0.35
  course-hours: 0.25
  course-months: 0.12
  course-weeks: 0.28
  distant-metastases: 0.42
  dysarthria: 0.2
  dyspnea: 0.3
  echo-aortic-regurgitation: 0.25
  echo-mitral-regurgitation: 0.45
  facial-weakness: 0.18
  fatigue: 0.45
  fever: 0.15
  focal-deficit: 0.55
  generalized-weakness: 0.2
  headache: 0.15
  heart-murmur: 0.35
  hemiparesis: 0.35
  high-ca-125: 0.2
  high-crp: 0.58
  high-d-dimer: 0.85
  high-esr: 0.45
  high-ldh: 0.4
  high-troponin: 0.35
  low-fibrinogen: 0.14
  lung-mass: 0.15
  malaise: 0.16
  multifocal-infarcts: 0.55
  pancreatic-mass: 0.12
  prolonged-pt: 0.28
  prolonged-ptt: 0.22
  pulmonary-artery-filling-defect: 0.2
  renal-wedge-defect: 0.22
  splenic-infarct: 0.28
  splinter-hemorrhages: 0.08
  sudden-onset: 0.45
  systemic-embolism: 0.65
  thrombocytopenia: 0.4
  valve-vegetation: 0.93
  venous-thrombus-on-imaging: 0.3
  visual-disturbance: 0.14
  weight-loss: 0.35
