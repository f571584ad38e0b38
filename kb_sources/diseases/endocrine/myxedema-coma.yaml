# yaml-language-server: $schema=../../schema/disease.json
name: Myxedema coma
synonyms: [myxedema crisis, decompensated hypothyroidism, myxoedema coma]
mondo: MONDO:1010100
icd10cm: [E03.5]
prior: 0.000012
ages: {"<15": 0.02, 15-44: 0.15, 45-64: 0.8, 65+: 3}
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
  low-thyroid-hormone: 0.95
  altered-mental-status: 0.92
  high-tsh: 0.9
  lethargy: 0.78
  hypothermia: 0.72
  bradycardia: 0.65
  dry-skin: 0.62
  confusion: 0.55
  high-ck: 0.55
  nonpitting-edema: 0.55
  fatigue: 0.55
  hyponatremia: 0.5
  myxedema: 0.5
  delayed-reflex-relaxation: 0.5
  thyroid-peroxidase-antibody: 0.5
  hypotension: 0.48
  course-days: 0.45
  hypercapnia: 0.45
  hypoxemia: 0.45
  periorbital-edema: 0.45
  anemia: 0.42
  high-creatinine: 0.4
  facial-swelling: 0.38
  constipation: 0.35
  pericardial-effusion: 0.35
  ecg-low-voltage: 0.35
  respiratory-failure: 0.32
  bradypnea: 0.3
  coarse-hair: 0.3
  cold-intolerance: 0.3
  ecg-long-qt: 0.3
  coma: 0.28
  course-weeks: 0.25
  hoarseness: 0.25
  decreased-bowel-sounds: 0.25
  weight-gain: 0.25
  pleural-effusion: 0.25
  hypoglycemia: 0.22
  macroglossia: 0.22
  course-hours: 0.2
  lateral-eyebrow-loss: 0.2
  course-months: 0.1
  seizure: 0.1
