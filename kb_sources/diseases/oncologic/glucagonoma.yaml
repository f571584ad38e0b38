# yaml-language-server: $schema=../../schema/disease.json
name: Glucagonoma
synonyms: [glucagonoma syndrome, glucagon-secreting tumor, pancreatic alpha cell tumor]
mondo: MONDO:0019959
icd10cm: [C25.4]
expected: 0.0000005
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 1.9, 65+: 1.8}
usual_ages: {from: 35, to: 75}
urgency: routine
course: chronic
broader: pancreatic-neuroendocrine-tumor
causes:
  diabetes-mellitus: 0.65
  liver-metastases: 0.5
  deep-vein-thrombosis: 0.18
risks:
  known-endocrine-neoplasia: 30
findings:
  abdominal-pain: 0.22
  anemia: 0.58
  angular-cheilitis: 0.4
  annular-lesions: 0.35
  anorexia: 0.25
  brittle-nails: 0.15
  bullae: 0.25
  cachexia: 0.25
  chronic-diarrhea: 0.25
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  depressed-mood: 0.2
  epidermal-necrosis: 0.48
  erythematous-patches: 0.6
  fatigue: 0.42
  generalized-weakness: 0.19
  glossitis: 0.42
  groin-rash: 0.52
  hair-loss: 0.15
  hepatomegaly: 0.22
  high-chromogranin: 0.78
  high-glucagon: 0.95
  high-hba1c: 0.58
  hyperglycemia: 0.72
  hyperpigmented-patches: 0.3
  hypervascular-pancreatic-mass: 0.72
  hypoalbuminemia: 0.38
  intertriginous-rash: 0.4
  itchy-rash: 0.45
  known-diabetes: 0.48
  leg-edema: 0.15
  leg-rash: 0.48
  liver-metastases: 0.55
  low-zinc: 0.25
  necrolytic-migratory-erythema: 0.78
  neuroendocrine-markers: 0.9
  oral-ulcers: 0.2
  organoid-nests: 0.55
  painful-rash: 0.35
  pallor: 0.26
  pancreatic-mass: 0.92
  periorificial-rash: 0.42
  polydipsia: 0.17
  polyuria: 0.17
  psoriasiform-hyperplasia: 0.3
  rash: 0.85
  recurrent-rash: 0.42
  scaly-rash: 0.5
  skin-crusting: 0.45
  skin-erosions: 0.48
  skin-erythema: 0.33
  somatostatin-receptor-uptake: 0.88
  topical-steroid-failure: 0.38
  venous-thrombus-on-imaging: 0.17
  weight-loss: 0.75
  constipation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ascites: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  steatorrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
