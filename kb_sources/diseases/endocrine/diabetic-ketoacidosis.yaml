# yaml-language-server: $schema=../../schema/disease.json
name: Diabetic ketoacidosis
synonyms: [diabetic ketosis, DKA]
mondo: MONDO:0012819
icd10cm: [E10.1, E11.1, E13.1, E08.1, E09.1]
icd9cm: ["249.1", "250.1", "250.3"]
expected: 0.0018
ages: {"<15": 0.8, 15-44: 1.7, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 7, to: 68}
urgency: emergency
course: acute
broader: diabetes-mellitus
causes:
  dehydration: 0.6
  hyperkalemia: 0.25
  prerenal-acute-kidney-injury: 0.35
risks:
  alcohol-binge: 2
  checkpoint-inhibitor-use: 3
  family-diabetes: 1.5
  insulin-use: 6
  known-type-1-diabetes: 45
  medication-nonadherence: 6
  missed-insulin: 300
  recent-infection: 2.5
  sglt2-inhibitor-use: 5
  stimulant-use: 2
findings:
  abdominal-pain: 0.42
  abdominal-tenderness: 0.17
  acidemia: 0.9
  altered-mental-status: 0.42
  anorexia: 0.3
  bedwetting: 0.03
  blurred-vision: 0.17
  coma: 0.03
  confusion: 0.25
  course-days: 0.38
  course-hours: 0.52
  course-months: 0.01
  course-weeks: 0.09
  daytime-sleepiness: 0.12
  dehydration: 0.66
  delayed-capillary-refill: 0.03
  diffuse-abdominal-pain: 0.17
  diffuse-abdominal-tenderness: 0.17
  dizziness: 0.17
  dry-mouth: 0.4
  dry-skin: 0.17
  dyspnea: 0.28
  ecg-peaked-t-waves: 0.03
  epigastric-pain: 0.14
  extreme-hyperglycemia: 0.17
  fatigue: 0.55
  fever: 0.17
  fruity-breath: 0.3
  generalized-weakness: 0.42
  glycosuria: 0.66
  halitosis: 0.12
  headache: 0.15
  high-anion-gap: 0.95
  high-bun: 0.42
  high-bun-creatinine-ratio: 0.17
  high-creatinine: 0.42
  high-hba1c: 0.66
  high-ketones: 0.95
  high-lactate: 0.17
  high-pancreatic-enzymes: 0.15
  high-serum-osmolality: 0.17
  hyperglycemia: 0.94
  hyperkalemia: 0.42
  hyperphosphatemia: 0.25
  hyperventilation: 0.17
  hypocapnia: 0.66
  hypochloremia: 0.17
  hypokalemia: 0.03
  hyponatremia: 0.42
  hypotension: {rate: 0.061, source: NHAMCS 2016-2021 without 2019, n: 41}  # written as 0.17
  ill-appearance: 0.17
  increased-appetite: 0.03
  islet-antibodies: 0.17
  ketonuria: 0.88
  known-diabetes: 0.75
  kussmaul-respiration: 0.35
  lethargy: 0.42
  leukocytosis: 0.42
  low-bicarbonate: 0.95
  low-c-peptide: 0.17
  malaise: 0.17
  marked-hyperglycemia: 0.86
  marked-tachycardia: {rate: 0.132, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.17
  marked-tachypnea: {rate: 0.0806, source: NHAMCS 2016-2021 without 2019, n: 36}  # written as 0.17
  muscle-cramps: 0.1
  myalgia: 0.1
  nausea: 0.66
  nocturia: 0.17
  orthostatic-hypotension: 0.17
  polydipsia: 0.66
  polyuria: 0.66
  poor-feeding: 0.02
  tachycardia: {rate: 0.689, source: NHAMCS 2016-2021 without 2019, n: 35}  # written as 0.66
  tachypnea: {rate: 0.218, source: NHAMCS 2016-2021 without 2019, n: 36}  # written as 0.66
  thin-habitus: 0.15
  urinary-frequency: 0.17
  vaginal-candidiasis: 0.04
  very-low-bicarbonate: 0.66
  vomiting: 0.66
  weight-loss: 0.42
