# yaml-language-server: $schema=../../schema/disease.json
name: Anal cancer
synonyms: [anal carcinoma, anal squamous cell carcinoma, cancer of the anus, anal canal cancer]
mondo: MONDO:0001879
icd10cm: [C21]
expected: 0.00004
ages: {"<15": 0.002, 15-44: 0.2, 45-64: 1.7, 65+: 2.4}
usual_ages: {from: 42, to: 84}
sexes: {male: 1, female: 1.7}
urgency: urgent
course: chronic
risks:
  known-hiv: 20
  known-hpv: 10
  anal-intercourse: 6
  sex-between-men: 8
  smoking: 2
  prior-transplant: 5
  known-gynecologic-cancer: 4
findings:
  anal-discharge: 0.2
  anal-itching: 0.22
  anal-mass: 0.72
  anemia: 0.2
  change-in-bowel-habit: 0.25
  constipation: 0.17
  course-days: 0.04
  course-months: 0.72
  course-weeks: 0.24
  cytokeratin-positive: 0.8
  distant-metastases: 0.08
  epithelial-dysplasia: 0.3
  fatigue: 0.17
  fdg-avid-lesion: 0.85
  fecal-incontinence: 0.11
  fecal-urgency: 0.1
  hard-fixed-mass: 0.25
  hematochezia: 0.55
  hemorrhoidal-swelling: 0.12
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.2
  high-scc-antigen: 0.3
  hiv-test: 0.12
  hpv-test: 0.8
  infiltrative-mass: 0.2
  inguinal-lymphadenopathy: 0.25
  koilocytes: 0.2
  liver-metastases: 0.05
  local-invasion: 0.22
  lymphovascular-invasion: 0.12
  mucus-in-stool: 0.08
  narrow-stools: 0.14
  nodal-metastases: 0.3
  nuclear-pleomorphism: 0.2
  p16-positive: 0.8
  p40-p63-positive: 0.72
  pain-on-sitting: 0.15
  painful-defecation: 0.35
  painless-rectal-bleeding: 0.2
  pelvic-pain: 0.08
  rectal-mass: 0.45
  rectal-pain: 0.48
  restricted-diffusion: 0.08
  squamous-carcinoma-histology: 0.85
  tenesmus: 0.18
  tumor-necrosis: 0.17
  ulcerated-skin-lesion: 0.22
  weight-loss: 0.2
