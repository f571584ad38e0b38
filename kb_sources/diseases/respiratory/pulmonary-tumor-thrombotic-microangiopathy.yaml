# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary tumor thrombotic microangiopathy
synonyms: [PTTM, pulmonary tumor embolism, microscopic pulmonary tumor embolism]
icd10cm: [I27.89]
expected: 0.0000004
ages: {"<15": 0.02, 15-44: 0.8, 45-64: 1.7, 65+: 1.2}
usual_ages: {from: 29, to: 79}
urgency: emergency
course: acute
causes:
  cor-pulmonale: 0.7
  disseminated-intravascular-coagulation: 0.32
risks:
  known-breast-cancer: 6
  known-cancer: 4
  known-upper-gi-cancer: 25
findings:
  adenocarcinoma-histology: 0.62
  anemia: 0.38
  bone-metastases: 0.25
  cardiac-arrest: 0.25
  centrilobular-nodules: 0.42
  course-days: 0.38
  course-hours: 0.06
  course-months: 0.08
  course-weeks: 0.48
  dilated-pulmonary-artery: 0.38
  dry-cough: 0.55
  echo-tricuspid-regurgitation: 0.48
  exertional-dyspnea: 0.62
  gastric-mass: 0.25
  ground-glass-opacities: 0.48
  high-bnp: 0.62
  high-cea: 0.35
  high-d-dimer: 0.82
  high-ldh: 0.55
  hypoxemia: 0.88
  lymphadenopathy: 0.42
  mismatched-perfusion-defects: 0.38
  progressive-dyspnea: 0.9
  pulmonary-arteriolar-tumor: 0.7
  pulmonary-hypertension: 0.92
  rapid-progression: 0.65
  right-heart-strain: 0.82
  schistocytes: 0.15
  septal-thickening: 0.35
  signet-ring-cells: 0.28
  tachycardia: 0.6
  tachypnea: 0.5
  thrombocytopenia: 0.45
  weight-loss: 0.25
