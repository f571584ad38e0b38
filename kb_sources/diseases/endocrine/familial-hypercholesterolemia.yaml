# yaml-language-server: $schema=../../schema/disease.json
name: Familial hypercholesterolemia
synonyms: [heterozygous familial hypercholesterolemia, homozygous familial hypercholesterolemia, HeFH, type IIa hyperlipoproteinemia]
mondo: MONDO:0005439
icd10cm: [E78.01]
expected: 0.00003
ages: {"<15": 0.6, 15-44: 1, 45-64: 1, 65+: 0.5}
usual_ages: {from: 6, to: 60}
urgency: routine
course: chronic
broader: hyperlipidemia
causes:
  angina-pectoris: 0.12
risks:
  family-high-cholesterol: 15
  family-coronary-disease: 5
  family-sudden-death: 4
  known-hyperlipidemia: 3
  consanguinity: 3
  statin-use: 3
findings:
  carotid-bruit: 0.07
  carotid-stenosis: 0.18
  chest-tightness: 0.12
  claudication: 0.04
  corneal-arcus: 0.3
  coronary-stenosis: 0.35
  course-months: 0.85
  ecg-q-waves: 0.06
  ecg-st-depression: 0.08
  echo-aortic-stenosis: 0.07
  exertional-chest-pain: 0.18
  exertional-dyspnea: 0.12
  extensor-nodules: 0.2
  foamy-histiocytes: 0.3
  high-cholesterol: 0.95
  high-triglycerides: 0.1
  incidental-presentation: 0.45
  joint-pain: 0.08
  ldl-receptor-mutation: 0.75
  leg-artery-stenosis: 0.05
  painless-mass: 0.18
  positive-stress-test: 0.18
  posterior-ankle-pain: 0.08
  symptoms-since-childhood: 0.2
  systolic-ejection-murmur: 0.1
  tendinosis-on-imaging: 0.22
  very-high-ldl: 0.92
  xanthomas: 0.5
  yellow-eyelid-plaques: 0.2
