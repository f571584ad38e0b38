# yaml-language-server: $schema=../../schema/disease.json
name: Non-Hodgkin lymphoma
synonyms:
  - Burkitt lymphoma
  - diffuse large B-cell lymphoma
  - follicular lymphoma
  - mantle cell lymphoma
  - NHL
mondo: MONDO:0018908
icd10cm: [C85, C83.0, C83.5, C83.8, C83.9]
icd9cm: ["200", "202.0", "202.7", "202.8"]
urgency: urgent
course: chronic
causes:
  anemia-of-chronic-disease: 0.25
  autoimmune-hemolytic-anemia: 0.02
  small-bowel-obstruction: 0.02
risks:
  calcineurin-inhibitor-use: 5
  family-blood-cancer: 2
  known-autoimmune-disease: 2
  known-celiac-disease: 3
  known-hiv: 10
  known-immunocompromise: 4
  known-sjogren-or-scleroderma: 8
  known-viral-hepatitis: 2
  prior-transplant: 9
findings:
  abdominal-distension: 0.2
  abdominal-lymphadenopathy: 0.5
  abdominal-mass: 0.2
  abdominal-pain: 0.2
  anemia: 0.5
  anorexia: 0.2
  ascites: 0.025
  axillary-lymphadenopathy: 0.5
  bloating: 0.2
  bone-pain: 0.025
  brain-mass: 0.025
  cervical-lymphadenopathy: 0.5
  chest-pain: 0.025
  chills: 0.025
  course-days: 0.025
  course-months: 0.8
  course-weeks: 0.5
  dysphagia: 0.025
  dyspnea: 0.2
  early-satiety: 0.2
  ebv-serology: 0.025
  enlarged-tonsils: 0.025
  facial-plethora: 0.025
  facial-swelling: 0.025
  fatigue: 0.5
  fever: 0.5
  focal-deficit: 0.025
  gastric-mass: 0.025
  generalized-lymphadenopathy: 0.5
  generalized-weakness: 0.2
  gi-bleeding: 0.025
  h-pylori-positive: 0.025
  hepatomegaly: 0.2
  high-creatinine: 0.025
  high-esr: 0.5
  high-ldh: 0.5
  hilar-lymphadenopathy: 0.2
  hypercalcemia: 0.025
  hyperkalemia: 0.025
  hyperphosphatemia: 0.025
  hyperuricemia: 0.2
  inguinal-lymphadenopathy: 0.5
  jaw-mass: 0.025
  leg-edema: 0.025
  leukocytosis: 0.025
  leukopenia: 0.025
  lung-mass: 0.025
  lymphadenopathy: 0.8
  lymphocytosis: 0.025
  lymphoma-histology: 0.985
  malaise: 0.2
  mediastinal-mass: 0.2
  nausea: 0.025
  neck-mass: 0.2
  night-sweats: 0.5
  painless-lymphadenopathy: 0.8
  pallor: 0.2
  pleural-effusion: 0.025
  pruritus: 0.025
  rlq-mass: 0.025
  scrotal-swelling: 0.025
  seizure: 0.025
  small-bowel-mass: 0.025
  splenomegaly: 0.5
  supraclavicular-lymphadenopathy: 0.2
  svc-syndrome: 0.025
  thrombocytopenia: 0.2
  vomiting: 0.025
  waxing-waning-nodes: 0.2
  weight-loss: 0.5
  widened-mediastinum: 0.025
