# yaml-language-server: $schema=../../schema/disease.json
name: Hepatoblastoma
synonyms: [embryonal liver tumor, fetal hepatoblastoma, childhood hepatoblastoma]
mondo: MONDO:0018666
icd10cm: [C22.2]
expected: 0.000003
ages: {"<15": 15, 15-44: 0.02, 45-64: 0.004, 65+: 0.002}
usual_ages: {from: 0.2, to: 5}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
risks:
  premature-birth: 6
  low-birth-weight: 10
  limb-overgrowth: 30
  family-colorectal-cancer: 2
findings:
  abdominal-distension: 0.72
  abdominal-mass: 0.85
  abdominal-pain: 0.27
  anemia: 0.6
  anorexia: 0.32
  calcified-mass: 0.4
  circumscribed-mass: 0.45
  constipation: 0.1
  course-days: 0.24
  course-hours: 0.03
  course-months: 0.23
  course-weeks: 0.5
  early-puberty: 0.03
  extramedullary-hematopoiesis: 0.35
  failure-to-thrive: 0.2
  fdg-avid-lesion: 0.3
  fetal-liver-histology: 0.92
  fever: 0.18
  fussiness: 0.17
  hepatocellular-histology: 0.6
  hepatoid-markers: 0.45
  hepatomegaly: 0.78
  heterogeneous-mass: 0.75
  high-afp: 0.93
  high-cholesterol: 0.25
  high-ggt: 0.3
  high-ldh: 0.42
  high-mitotic-activity: 0.2
  high-transaminases: 0.3
  incidental-presentation: 0.2
  infiltrative-mass: 0.2
  jaundice: 0.05
  leukocytosis: 0.25
  liver-mass: 0.95
  local-invasion: 0.2
  lung-metastases: 0.17
  nuclear-beta-catenin: 0.72
  nuclear-pleomorphism: 0.2
  painless-mass: 0.45
  pallor: 0.27
  poor-feeding: 0.18
  portal-vein-thrombosis: 0.08
  restricted-diffusion: 0.08
  ruq-mass: 0.6
  small-round-blue-cells: 0.25
  thrombocytosis: 0.58
  tumor-hcg: 0.04
  tumor-necrosis: 0.35
  vomiting: 0.18
  weight-loss: 0.22
