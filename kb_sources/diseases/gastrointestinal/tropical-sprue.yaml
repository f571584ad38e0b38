# yaml-language-server: $schema=../../schema/disease.json
name: Tropical sprue
synonyms:
  - postinfectious tropical malabsorption
  - tropical malabsorption
  - tropical enteropathy
mondo: MONDO:0001078
icd10cm: [K90.1]
expected: 0.000003
ages: {"<15": 0.15, 15-44: 1.4, 45-64: 1.3, 65+: 0.7}
usual_ages: {from: 19, to: 68}
urgency: routine
course: chronic
broader: malabsorption
causes:
  folate-deficiency: 0.65
  vitamin-b12-deficiency: 0.55
risks:
  immigrant: 5
  latin-america-stay: 18
  recent-diarrheal-illness: 8
  south-asia-stay: 35
  southeast-asia-stay: 14
  untreated-water: 4
findings:
  abdominal-distension: 0.38
  anemia: 0.75
  angular-cheilitis: 0.28
  anorexia: 0.55
  bilateral-leg-edema: 0.22
  bloating: 0.65
  chronic-diarrhea: 0.93
  chronic-inflammatory-infiltrate: 0.65
  course-days: 0.04
  course-months: 0.68
  course-weeks: 0.28
  crampy-abdominal-pain: 0.48
  d-xylose-abnormal: 0.88
  dehydration: 0.15
  distal-paresthesia: 0.15
  dizziness: 0.15
  exertional-dyspnea: 0.19
  fatigue: 0.72
  fecal-fat-high: 0.82
  flatulence: 0.55
  foul-smelling-stool: 0.55
  generalized-weakness: 0.48
  glossitis: 0.5
  hyperactive-bowel-sounds: 0.35
  hypersegmented-neutrophils: 0.42
  hypoalbuminemia: 0.48
  hypocalcemia: 0.22
  hypokalemia: 0.2
  intraepithelial-lymphocytosis: 0.72
  lactose-intolerance: 0.25
  low-b12: 0.65
  low-folate: 0.75
  low-grade-fever: 0.12
  low-serum-iron: 0.3
  low-vitamin-d: 0.42
  macro-ovalocytes: 0.4
  macrocytosis: 0.68
  malaise: 0.25
  megaloblastic-marrow: 0.45
  mouth-pain: 0.22
  muscle-atrophy: 0.25
  nausea: 0.25
  night-blindness: 0.07
  pallor: 0.52
  prolonged-pt: 0.17
  steatorrhea: 0.68
  tropical-travel: 0.85
  villous-atrophy: 0.85
  vomiting: 0.11
  watery-diarrhea: 0.42
  weight-loss: 0.85
