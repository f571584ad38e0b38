# yaml-language-server: $schema=../../schema/disease.json
name: Myxedema coma
synonyms: [myxedema crisis, decompensated hypothyroidism, myxoedema coma]
mondo: MONDO:1010100
icd10cm: [E03.5]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 0.15, 45-64: 0.8, 65+: 3}
usual_ages: {from: 45, to: 90}
sexes: {male: 1, female: 3}
urgency: emergency
course: acute
broader: hypothyroidism
risks:
  known-hypothyroidism: 10
  prior-thyroid-ablation: 15
  medication-nonadherence: 8
  cold-exposure: 8
  amiodarone-use: 8
  lithium-use: 5
  recent-infection: 3
  sedative-use: 2
findings:
  abdominal-distension: 0.22
  acidemia: 0.35
  altered-mental-status: 0.92
  anemia: 0.42
  bradycardia: 0.65
  bradypnea: 0.3
  cardiomegaly: 0.35
  coarse-hair: 0.3
  cold-intolerance: 0.3
  coma: 0.28
  confusion: 0.55
  constipation: 0.35
  cool-extremities: 0.4
  course-days: 0.45
  course-hours: 0.2
  course-months: 0.1
  course-weeks: 0.25
  decreased-bowel-sounds: 0.25
  delayed-reflex-relaxation: 0.5
  dizziness: 0.19
  dry-skin: 0.62
  dysarthria: 0.2
  dyspnea: 0.28
  ecg-long-qt: 0.3
  ecg-low-voltage: 0.35
  eeg-slowing: 0.5
  facial-swelling: 0.38
  fatigue: 0.55
  generalized-weakness: 0.5
  goiter: 0.14
  hair-loss: 0.25
  high-cholesterol: 0.5
  high-ck: 0.55
  high-creatinine: 0.4
  high-ldh: 0.35
  high-transaminases: 0.38
  high-tsh: 0.9
  hoarseness: 0.25
  hypercapnia: 0.45
  hypoglycemia: 0.22
  hyponatremia: 0.5
  hyporeflexia: 0.4
  hypotension: 0.48
  hypothermia: 0.72
  hypoxemia: 0.45
  lateral-eyebrow-loss: 0.2
  lethargy: 0.78
  low-cortisol: 0.12
  low-ejection-fraction: 0.2
  low-thyroid-hormone: 0.95
  macroglossia: 0.22
  malaise: 0.19
  myxedema: 0.5
  nonpitting-edema: 0.55
  pallor: 0.35
  pericardial-effusion: 0.35
  periorbital-edema: 0.45
  pleural-effusion: 0.25
  psychomotor-retardation: 0.45
  respiratory-failure: 0.32
  seizure: 0.1
  shock: 0.2
  thyroid-peroxidase-antibody: 0.5
  urinary-retention: 0.1
  weight-gain: 0.25
