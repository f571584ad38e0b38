# yaml-language-server: $schema=../../schema/disease.json
name: Williams syndrome
synonyms: [Williams-Beuren syndrome, "7q11.23 deletion syndrome", elfin facies syndrome]
mondo: MONDO:0008678
icd10cm: [Q93.82]
prior: 0.000002
ages: {"<15": 7, 15-44: 0.5, 45-64: 0.06, 65+: 0.01}
urgency: routine
course: chronic
risks:
  known-congenital-heart-disease: 30
findings:
  course-months: 0.95
  deletion-7q11: 0.95
  dysmorphic-features: 0.92
  elfin-facies: 0.85
  developmental-delay: 0.85
  overfriendly-personality: 0.75
  intellectual-disability: 0.72
  systolic-ejection-murmur: 0.68
  hyperacusis: 0.62
  aortic-narrowing: 0.58
  failure-to-thrive: 0.55
  flat-nasal-bridge: 0.52
  speech-delay: 0.52
  poor-concentration: 0.52
  short-stature: 0.5
  poor-feeding: 0.48
  hypotonia: 0.48
  enamel-defects: 0.48
  periorbital-edema: 0.45
  joint-hypermobility: 0.42
  hoarseness: 0.42
  anxiety: 0.42
  epicanthal-folds: 0.35
  small-chin: 0.35
  echo-aortic-stenosis: 0.35
  rv-outflow-obstruction: 0.35
  elevated-blood-pressure: 0.35
  constipation: 0.35
  eye-misalignment: 0.35
  abdominal-hernia: 0.32
  hypercalcemia: 0.22
  hypercalciuria: 0.22
  nephrocalcinosis: 0.09
