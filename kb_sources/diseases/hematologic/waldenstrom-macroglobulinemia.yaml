# yaml-language-server: $schema=../../schema/disease.json
name: Waldenstrom macroglobulinemia
synonyms:
  - lymphoplasmacytic lymphoma
  - primary macroglobulinemia
  - Waldenstrom's macroglobulinemia
mondo: MONDO:0100280
icd10cm: [C88.0]
icd9cm: ["273.3"]
urgency: routine
course: chronic
causes:
  autoimmune-hemolytic-anemia: 0.05
risks:
  family-blood-cancer: 7
  known-sjogren-or-scleroderma: 4
  known-viral-hepatitis: 1.5
findings:
  amyloid-deposits: 0.025
  anemia: 0.8
  anorexia: 0.2
  ataxia: 0.025
  axillary-lymphadenopathy: 0.025
  bence-jones-protein: 0.2
  blurred-vision: 0.5
  bruising: 0.2
  cervical-lymphadenopathy: 0.2
  cognitive-decline: 0.025
  cold-induced-hemolysis: 0.025
  confusion: 0.2
  conjunctival-pallor: 0.2
  course-months: 0.8
  course-weeks: 0.2
  cryoglobulins: 0.2
  cyanosis: 0.025
  diplopia: 0.025
  distal-paresthesia: 0.2
  dizziness: 0.5
  engorged-retinal-veins: 0.5
  epistaxis: 0.5
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  extreme-esr: 0.2
  fatigue: 0.8
  fever: 0.2
  gait-disturbance: 0.025
  generalized-lymphadenopathy: 0.2
  generalized-weakness: 0.5
  gi-bleeding: 0.025
  gum-bleeding: 0.2
  headache: 0.5
  hearing-loss: 0.2
  hepatomegaly: 0.5
  high-crp: 0.2
  high-esr: 0.8
  high-igm: 0.985
  high-ldh: 0.2
  high-total-protein: 0.8
  hypercellular-marrow: 0.025
  hyperviscosity: 0.5
  hyponatremia: 0.025
  hyporeflexia: 0.025
  incidental-presentation: 0.025
  inguinal-lymphadenopathy: 0.025
  leg-edema: 0.025
  lethargy: 0.025
  livedo-reticularis: 0.025
  lymphadenopathy: 0.5
  lymphocytosis: 0.025
  lymphoplasmacytic-infiltrate: 0.985
  malaise: 0.2
  marked-esr: 0.5
  marrow-plasmacytosis: 0.2
  monoclonal-igm: 0.985
  monoclonal-protein: 0.985
  night-sweats: 0.2
  painless-lymphadenopathy: 0.2
  pallor: 0.5
  papilledema: 0.025
  paresthesia: 0.5
  peripheral-neuropathy: 0.2
  positive-coombs: 0.025
  proteinuria: 0.025
  purpura: 0.025
  raynaud-phenomenon: 0.2
  recurrent-infections: 0.025
  retinal-hemorrhages: 0.2
  rouleaux: 0.5
  splenomegaly: 0.5
  tachycardia: 0.2
  thrombocytopenia: 0.2
  tinnitus: 0.2
  vertigo: 0.025
  vibration-position-loss: 0.025
  vision-loss: 0.025
  weight-loss: 0.5
