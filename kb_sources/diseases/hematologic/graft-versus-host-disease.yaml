# yaml-language-server: $schema=../../schema/disease.json
name: Graft-versus-host disease
synonyms: [GVHD, acute graft-versus-host disease, chronic graft-versus-host disease, graft-versus-host reaction]
mondo: MONDO:0013730
icd10cm: [D89.81]
prior: 0.000025
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.6, 65+: 0.8}
urgency: urgent
course: chronic
causes:
  bronchiolitis-obliterans: 0.06
  dry-eye-disease: 0.2
risks:
  known-blood-cancer: 80
  calcineurin-inhibitor-use: 50
  immunosuppressant-use: 15
  blood-transfusion: 3
findings:
  anemia: 0.55
  anorexia: 0.38
  bloody-diarrhea: 0.12
  bowel-wall-thickening: 0.28
  bullae: 0.05
  course-days: 0.4
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.32
  crampy-abdominal-pain: 0.35
  crypt-apoptosis: 0.62
  desquamation: 0.15
  diarrhea: 0.52
  dry-eyes: 0.25
  dry-mouth: 0.22
  eosinophilia: 0.12
  epidermal-necrosis: 0.42
  erythroderma: 0.12
  fatigue: 0.45
  fever: 0.25
  high-alkaline-phosphatase: 0.38
  high-transaminases: 0.4
  hyperbilirubinemia: 0.32
  hypoalbuminemia: 0.38
  interface-dermatitis: 0.58
  jaundice: 0.2
  joint-contractures: 0.06
  maculopapular-rash: 0.58
  nausea: 0.35
  oral-ulcers: 0.25
  palm-sole-rash: 0.32
  prior-stem-cell-transplant: 0.92
  pruritus: 0.45
  rash: 0.78
  skin-thickening: 0.13
  thrombocytopenia: 0.4
  vomiting: 0.25
  watery-diarrhea: 0.42
  weight-loss: 0.32
  wickham-striae: 0.18
