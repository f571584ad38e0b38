# yaml-language-server: $schema=../../schema/disease.json
name: Cervical cancer
synonyms: [cervical carcinoma, cancer of the cervix, squamous cell carcinoma of the cervix, cervical adenocarcinoma, uterine cervix cancer]
mondo: MONDO:0002974
icd10cm: [C53]
expected: 0.0001
ages: {"<15": 0.002, 15-44: 1.2, 45-64: 1.5, 65+: 1}
usual_ages: {from: 28, to: 76}
sex: female
urgency: urgent
course: chronic
causes:
  obstructive-uropathy: 0.12
  iron-deficiency-anemia: 0.18
risks:
  chemotherapy: 4
  known-hpv: 12
  high-risk-sex: 2.5
  smoking: 2
  known-hiv: 6
  prior-sexually-transmitted-infection: 2
  multiparity: 1.6
  immigrant: 2
findings:
  abdominal-lymphadenopathy: 0.22
  abnormal-pap-smear: 0.72
  abnormal-vaginal-bleeding: 0.75
  adenocarcinoma-histology: 0.22
  anemia: 0.38
  anorexia: 0.14
  cervical-lesion: 0.85
  constipation: 0.1
  course-days: 0.06
  course-hours: 0.02
  course-months: 0.67
  course-weeks: 0.25
  cytokeratin-positive: 0.8
  deep-dyspareunia: 0.12
  distant-metastases: 0.12
  dyspareunia: 0.2
  dysuria: 0.07
  enlarged-uterus: 0.15
  epithelial-dysplasia: 0.35
  fatigue: 0.25
  fdg-avid-lesion: 0.82
  fishy-vaginal-odor: 0.12
  flank-pain: 0.07
  friable-cervix: 0.45
  heavy-vaginal-bleeding: 0.18
  hematuria: 0.05
  heterogeneous-mass: 0.2
  high-ca-125: 0.2
  high-creatinine: 0.1
  high-mitotic-activity: 0.2
  high-scc-antigen: 0.48
  hpv-test: 0.88
  hydronephrosis: 0.15
  incidental-presentation: 0.18
  infiltrative-mass: 0.2
  intermenstrual-bleeding: 0.35
  irregular-menses: 0.15
  leg-edema: 0.06
  leg-pain: 0.07
  local-invasion: 0.38
  low-back-pain: 0.18
  lower-abdominal-pain: 0.25
  lung-metastases: 0.05
  lymphovascular-invasion: 0.35
  menorrhagia: 0.18
  nodal-metastases: 0.28
  nuclear-pleomorphism: 0.2
  p16-positive: 0.88
  p40-p63-positive: 0.6
  pallor: 0.2
  pelvic-heaviness: 0.1
  pelvic-pain: 0.35
  postcoital-bleeding: 0.45
  postmenopausal-bleeding: 0.3
  restricted-diffusion: 0.08
  squamous-carcinoma-histology: 0.72
  tumor-necrosis: 0.17
  unilateral-leg-swelling: 0.05
  urinary-frequency: 0.1
  vaginal-discharge: 0.45
  vaginal-mass: 0.14
  watery-vaginal-discharge: 0.28
  weight-loss: 0.2
