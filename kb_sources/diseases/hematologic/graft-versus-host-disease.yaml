# yaml-language-server: $schema=../../schema/disease.json
name: Graft-versus-host disease
synonyms: [GVHD, acute graft-versus-host disease, chronic graft-versus-host disease, graft-versus-host reaction]
mondo: MONDO:0013730
icd10cm: [D89.81]
expected: 0.000025
ages: {"<15": 0.5, 15-44: 0.8, 45-64: 1.6, 65+: 0.8}
usual_ages: {from: 7, to: 68}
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
  canalicular-cholestasis: 0.14
  colonic-ulcers: 0.14
  conjugated-hyperbilirubinemia: 0.25
  course-days: 0.4
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.32
  crampy-abdominal-pain: 0.35
  crypt-apoptosis: 0.62
  dehydration: 0.18
  dermal-sclerosis: 0.1
  desquamation: 0.15
  diarrhea: 0.52
  dry-eyes: 0.25
  dry-mouth: 0.22
  dysphagia: 0.12
  dyspnea: 0.12
  eosinophilia: 0.12
  epidermal-necrosis: 0.42
  erythroderma: 0.12
  fatigue: 0.45
  fever: 0.25
  generalized-rash: 0.35
  generalized-weakness: 0.2
  hair-loss: 0.14
  high-alkaline-phosphatase: 0.38
  high-ggt: 0.4
  high-transaminases: 0.4
  hyperbilirubinemia: 0.32
  hyperpigmentation: 0.15
  hypoalbuminemia: 0.38
  interface-dermatitis: 0.58
  jaundice: 0.2
  joint-contractures: 0.06
  joint-stiffness: 0.1
  lichenoid-infiltrate: 0.25
  maculopapular-rash: 0.58
  malaise: 0.16
  mouth-pain: 0.25
  nail-ridging: 0.1
  nausea: 0.35
  obstructive-spirometry: 0.08
  oral-erosions: 0.15
  oral-ulcers: 0.25
  painful-rash: 0.2
  pallor: 0.25
  palm-sole-rash: 0.32
  pancytopenia: 0.12
  photophobia: 0.1
  prior-stem-cell-transplant: 0.92
  pruritus: 0.45
  rash: 0.78
  red-eye: 0.14
  schirmer-test: 0.2
  skin-erythema: 0.17
  skin-thickening: 0.13
  steroid-responsive: 0.45
  thrombocytopenia: 0.4
  violaceous-flat-papules: 0.12
  vomiting: 0.25
  watery-diarrhea: 0.42
  weight-loss: 0.32
  wickham-striae: 0.18
  skin-erosions: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemophagocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  irritability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-atrophy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  pulmonary-infiltrate: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tachycardia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
