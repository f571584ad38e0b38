# yaml-language-server: $schema=../../schema/disease.json
name: Testicular germ cell tumor
synonyms:
  - testicular cancer
  - testicular seminoma
  - nonseminomatous germ cell tumor
  - embryonal carcinoma of the testis
  - mixed germ cell tumor of the testis
  - testis cancer
  - seminoma
mondo: MONDO:0010108
icd10cm: [C62]
expected: 0.00005
ages: {"<15": 0.06, 15-44: 2.2, 45-64: 0.5, 65+: 0.1}
usual_ages: {from: 18, to: 52}
sex: male
urgency: urgent
course: chronic
risks:
  undescended-testis: 6
  infertility: 2.5
  testicular-atrophy: 3
  northern-european-ancestry: 1.7
findings:
  abdominal-lymphadenopathy: 0.32
  abdominal-mass: 0.08
  abdominal-pain: 0.12
  abnormal-semen-analysis: 0.45
  antibiotic-failure: 0.1
  back-pain: 0.14
  brain-metastases: 0.02
  breast-pain: 0.04
  calcified-mass: 0.22
  cd30-positive: 0.3
  chronic-inflammatory-infiltrate: 0.25
  clear-cells: 0.15
  cough: 0.07
  course-days: 0.13
  course-hours: 0.03
  course-months: 0.42
  course-weeks: 0.42
  cytokeratin-positive: 0.4
  distant-metastases: 0.12
  dog1-kit-positive: 0.5
  dyspnea: 0.07
  fatigue: 0.15
  fdg-avid-lesion: 0.3
  flank-pain: 0.06
  germ-cell-histology: 0.93
  germ-cell-markers: 0.88
  groin-pain: 0.1
  gynecomastia: 0.07
  hard-fixed-mass: 0.32
  hemoptysis: 0.03
  heterogeneous-mass: 0.48
  high-afp: 0.35
  high-ldh: 0.42
  high-mitotic-activity: 0.2
  hydronephrosis: 0.06
  hypervascular-mass: 0.48
  infiltrative-mass: 0.2
  liver-metastases: 0.04
  local-invasion: 0.1
  low-back-pain: 0.1
  lung-metastases: 0.14
  lymphovascular-invasion: 0.3
  malignant-trophoblast: 0.1
  mediastinal-mass: 0.04
  neck-mass: 0.04
  nodal-metastases: 0.3
  nuclear-pleomorphism: 0.2
  painless-mass: 0.68
  rapidly-growing-mass: 0.2
  restricted-diffusion: 0.08
  retroperitoneal-mass: 0.2
  schiller-duval-bodies: 0.07
  scrotal-fluid: 0.14
  scrotal-heaviness: 0.35
  scrotal-swelling: 0.72
  slow-growing-mass: 0.3
  supraclavicular-lymphadenopathy: 0.06
  teratoma-histology: 0.25
  testicular-flow-increased: 0.35
  testicular-mass: 0.93
  testicular-pain: 0.25
  tumor-hcg: 0.42
  tumor-necrosis: 0.35
  weight-loss: 0.11
