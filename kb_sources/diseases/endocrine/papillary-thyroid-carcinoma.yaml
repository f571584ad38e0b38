# yaml-language-server: $schema=../../schema/disease.json
name: Papillary thyroid carcinoma
synonyms: [papillary carcinoma of the thyroid, papillary thyroid cancer, thyroid cancer]
mondo: MONDO:0005075
icd10cm: [C73]
icd9cm: [{code: "193", share: 0.85}]
urgency: routine
course: chronic
risks:
  chest-radiation: 5
  family-endocrine-tumor: 4
  family-thyroid-cancer: 12
  family-thyroid-disease: 1.4
  known-blood-cancer: 2
  known-hashimoto: 2
  neck-radiation: 30
  prior-colon-polyps: 1.3
  radiation-therapy: 3
findings:
  anterior-cervical-lymphadenopathy: 0.2
  bone-metastases: 0.025
  cervical-lymphadenopathy: 0.5
  cold-thyroid-nodule: 0.8
  cough: 0.025
  course-months: 0.8
  course-weeks: 0.2
  dysphagia: 0.2
  dysphagia-solids: 0.025
  dyspnea: 0.025
  globus: 0.025
  goiter: 0.2
  gradual-onset: 0.5
  hard-thyroid-nodule: 0.5
  hoarseness: 0.2
  incidental-presentation: 0.5
  multinodular-goiter: 0.025
  multiple-lung-nodules: 0.025
  neck-mass: 0.8
  neck-pain: 0.025
  painless-lymphadenopathy: 0.2
  papillary-cytology: 0.985
  stridor: 0.025
  supraclavicular-lymphadenopathy: 0.025
  suspicious-thyroid-ultrasound: 0.8
  thyroid-nodule: 0.985
  thyroid-peroxidase-antibody: 0.025
  tracheal-deviation: 0.025
  vocal-cord-paralysis: 0.025
  weight-loss: 0.025
