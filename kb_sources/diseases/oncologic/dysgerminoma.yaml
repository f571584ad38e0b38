# yaml-language-server: $schema=../../schema/disease.json
name: Dysgerminoma
synonyms: [ovarian dysgerminoma, ovarian seminoma, dysgerminoma of the ovary]
mondo: MONDO:0003002
icd10cm: []
expected: 0.000001
ages: {"<15": 1, 15-44: 2.5, 45-64: 0.08, 65+: 0.02}
sex: female
urgency: urgent
course: chronic
broader: ovarian-cancer
findings:
  abdominal-distension: 0.5
  abdominal-lymphadenopathy: 0.2
  abdominal-mass: 0.65
  abdominal-pain: 0.65
  ascites: 0.2
  bloating: 0.3
  chronic-inflammatory-infiltrate: 0.5
  course-days: 0.12
  course-hours: 0.05
  course-months: 0.45
  course-weeks: 0.38
  deep-pelvic-tumor: 0.35
  dog1-kit-positive: 0.85
  germ-cell-histology: 0.85
  germ-cell-markers: 0.92
  glycogen-accumulation: 0.5
  high-alkaline-phosphatase: 0.2
  high-ca-125: 0.35
  high-ldh: 0.85
  hypercalcemia: 0.05
  irregular-menses: 0.2
  pelvic-pain: 0.35
  primary-amenorrhea: 0.1
  solid-ovarian-mass: 0.85
  tumor-hcg: 0.2
  weight-loss: 0.1
  xy-karyotype-in-female: 0.1
