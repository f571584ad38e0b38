# yaml-language-server: $schema=../../schema/disease.json
name: Dysgerminoma
synonyms: [ovarian dysgerminoma, ovarian seminoma, dysgerminoma of the ovary]
mondo: MONDO:0003002
icd10cm: [C56]
expected: 0.000001
ages: {"<15": 1, 15-44: 2.5, 45-64: 0.08, 65+: 0.02}
usual_ages: {from: 10, to: 35}
sex: female
urgency: urgent
course: chronic
broader: ovarian-cancer
findings:
  abdominal-distension: 0.5
  abdominal-lymphadenopathy: 0.2
  abdominal-mass: 0.65
  abdominal-pain: 0.65
  adnexal-mass: 0.92
  ascites: 0.2
  bloating: 0.3
  chronic-inflammatory-infiltrate: 0.5
  clear-cells: 0.5
  course-days: 0.12
  course-hours: 0.05
  course-months: 0.45
  course-weeks: 0.38
  deep-pelvic-tumor: 0.35
  distant-metastases: 0.12
  dog1-kit-positive: 0.85
  fdg-avid-lesion: 0.25
  fever: 0.06
  germ-cell-histology: 0.85
  germ-cell-markers: 0.92
  glycogen-accumulation: 0.5
  heterogeneous-mass: 0.2
  high-alkaline-phosphatase: 0.2
  high-ca-125: 0.35
  high-ldh: 0.85
  high-mitotic-activity: 0.15
  hypercalcemia: 0.05
  infiltrative-mass: 0.2
  irregular-menses: 0.2
  local-invasion: 0.2
  nodal-metastases: 0.12
  nuclear-pleomorphism: 0.15
  pelvic-pain: 0.35
  primary-amenorrhea: 0.1
  restricted-diffusion: 0.12
  solid-ovarian-mass: 0.85
  tumor-hcg: 0.2
  tumor-necrosis: 0.15
  weight-loss: 0.1
  xy-karyotype-in-female: 0.1
