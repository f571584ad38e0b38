# yaml-language-server: $schema=../../schema/disease.json
name: Amyand hernia
synonyms: [Amyand's hernia, appendix in an inguinal hernia, inguinal hernia containing the appendix]
icd10cm: [K40]
expected: 0.000002
ages: {"<15": 1.3, 15-44: 0.5, 45-64: 1, 65+: 2}
usual_ages: {from: 0.1, to: 87}
sexes: {male: 9, female: 1}
urgency: emergency
course: acute
broader: inguinal-hernia
causes:
  acute-appendicitis: 0.4
risks:
  known-hernia: 8
findings:
  abdominal-distension: 0.12
  abdominal-pain: 0.42
  anorexia: 0.12
  appendix-in-hernia: 0.95
  constipation: 0.1
  course-days: 0.35
  course-hours: 0.3
  course-months: 0.27
  course-weeks: 0.08
  fever: 0.2
  groin-bulge: 0.92
  groin-pain: 0.7
  high-crp: 0.38
  inflamed-appendix: 0.48
  irreducible-bulge: 0.65
  leukocytosis: 0.45
  local-tenderness: 0.45
  nausea: 0.3
  painful-mass: 0.42
  pericolic-fat-stranding: 0.17
  reducible-bulge: 0.25
  rlq-pain: 0.32
  rlq-tenderness: 0.25
  scrotal-erythema: 0.13
  scrotal-swelling: 0.32
  skin-erythema: 0.15
  tachycardia: 0.18
  vomiting: 0.25
