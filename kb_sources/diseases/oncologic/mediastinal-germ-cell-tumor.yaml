# yaml-language-server: $schema=../../schema/disease.json
name: Mediastinal germ cell tumor
synonyms: [primary mediastinal germ cell tumor, mediastinal teratoma, mediastinal seminoma, mediastinal yolk sac tumor, extragonadal germ cell tumor]
mondo: MONDO:0021067
icd10cm: [C38.1, C38.3]
expected: 0.000003
ages: {"<15": 0.7, 15-44: 2.1, 45-64: 0.2, 65+: 0.04}
usual_ages: {from: 15, to: 45}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  superior-vena-cava-syndrome: 0.12
findings:
  anemia: 0.2
  anorexia: 0.2
  anterior-mediastinal-mass: 0.94
  atelectasis: 0.25
  calcified-mass: 0.28
  chest-dullness: 0.2
  chest-pain: 0.58
  chest-tightness: 0.25
  cough: 0.52
  course-days: 0.13
  course-hours: 0.03
  course-months: 0.42
  course-weeks: 0.42
  cystic-mass: 0.25
  cytokeratin-positive: 0.5
  decreased-breath-sounds: 0.27
  distant-metastases: 0.12
  dog1-kit-positive: 0.25
  dysphagia: 0.08
  dyspnea: 0.55
  facial-swelling: 0.12
  fatigue: 0.27
  fatty-mass: 0.32
  fdg-avid-lesion: 0.55
  fever: 0.2
  germ-cell-histology: 0.55
  germ-cell-markers: 0.55
  gynecomastia: 0.07
  hemoptysis: 0.08
  heterogeneous-mass: 0.68
  high-afp: 0.42
  high-ldh: 0.48
  high-mitotic-activity: 0.2
  hoarseness: 0.06
  incidental-presentation: 0.2
  infiltrative-mass: 0.2
  local-invasion: 0.35
  lung-metastases: 0.14
  lymphovascular-invasion: 0.12
  mediastinal-cyst: 0.2
  night-sweats: 0.13
  nodal-metastases: 0.15
  nuclear-pleomorphism: 0.2
  orthopnea: 0.1
  pericardial-effusion: 0.17
  pleural-effusion: 0.25
  restricted-diffusion: 0.08
  shoulder-pain: 0.08
  solid-cystic-mass: 0.42
  supraclavicular-lymphadenopathy: 0.08
  svc-obstruction: 0.2
  svc-syndrome: 0.13
  tachycardia: 0.25
  teratoma-histology: 0.5
  tracheal-deviation: 0.2
  tumor-hcg: 0.3
  tumor-necrosis: 0.35
  weight-loss: 0.27
  widened-mediastinum: 0.58
  xxy-karyotype: 0.06
