# yaml-language-server: $schema=../../schema/disease.json
name: Fat embolism syndrome
synonyms:
  - fat embolism
  - cerebral fat embolism
  - post-traumatic fat embolism
  - pulmonary fat embolism
icd10cm: [T79.1]
expected: 0.000008
ages: {"<15": 0.15, 15-44: 2.4, 45-64: 0.6, 65+: 0.9}
usual_ages: {from: 17, to: 74}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
causes:
  acute-respiratory-distress-syndrome: 0.3
risks:
  high-energy-trauma: 60
  known-sickle-cell: 12
  orthopedic-surgery: 25
  recent-surgery: 6
  road-accident: 40
findings:
  agitation: 0.25
  altered-mental-status: 0.72
  anemia: 0.58
  anorexia: 0.19
  babinski-sign: 0.12
  bilateral-infiltrates: 0.58
  blurred-vision: 0.06
  cerebral-microbleeds: 0.22
  chest-pain: 0.12
  chills: 0.17
  coma: 0.16
  confusion: 0.58
  cotton-wool-spots: 0.18
  cough: 0.14
  course-days: 0.24
  course-hours: 0.75
  course-weeks: 0.01
  crackles: 0.32
  cyanosis: 0.14
  dyspnea: 0.75
  fatigue: 0.35
  fever: 0.55
  focal-deficit: 0.12
  ground-glass-opacities: 0.52
  headache: 0.1
  hemoptysis: 0.05
  high-aa-gradient: 0.48
  high-crp: 0.5
  high-d-dimer: 0.48
  high-esr: 0.32
  high-ldh: 0.35
  hip-fracture-seen: 0.2
  hypocalcemia: 0.14
  hypocapnia: 0.35
  hypotension: 0.12
  hypoxemia: 0.9
  leg-fracture-seen: 0.65
  leg-pain: 0.45
  lethargy: 0.38
  leukocytosis: 0.35
  lipid-laden-macrophages: 0.2
  malaise: 0.28
  multifocal-infarcts: 0.48
  myalgia: 0.09
  pallor: 0.26
  pelvic-fracture-seen: 0.12
  petechiae: 0.45
  recent-fracture: 0.75
  recent-trauma: 0.8
  respiratory-distress: 0.52
  respiratory-failure: 0.38
  restricted-diffusion: 0.3
  retinal-hemorrhages: 0.12
  right-heart-strain: 0.14
  seizure: 0.07
  subconjunctival-blood: 0.14
  sudden-dyspnea: 0.38
  sweating: 0.1
  tachycardia: 0.8
  tachypnea: 0.78
  thrombocytopenia: 0.45
