# yaml-language-server: $schema=../../schema/disease.json
name: Rheumatoid arthritis
synonyms: [Felty syndrome, RA, rheumatoid disease, seropositive arthritis]
mondo: MONDO:0008383
icd10cm: [M05, M06.0, M06.8, M06.9]
icd9cm: ["714.0", "714.1", "714.2", "714.81"]
expected: 0.0003
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.3, 65+: 1.2}
sexes: {male: 1, female: 2.6}
urgency: routine
course: chronic
causes:
  acute-pericarditis: 0.01
  anemia-of-chronic-disease: 0.3
  osteoporosis: 0.1
  sjogren-syndrome: 0.08
risks:
  family-autoimmune-disease: 3.5
  known-rheumatoid-arthritis: 28
  smoking: 1.5
findings:
  ana-positive: 0.2
  anemia: 0.5
  ankle-pain: 0.2
  anti-ccp: 0.8
  arm-weakness: 0.025
  atlantoaxial-subluxation: 0.025
  bakers-cyst: 0.2
  better-with-activity: 0.5
  carpal-tunnel: 0.2
  course-months: 0.8
  course-weeks: 0.2
  distal-paresthesia: 0.025
  dry-eyes: 0.2
  dry-mouth: 0.025
  elbow-pain: 0.2
  extensor-nodules: 0.2
  fatigue: 0.5
  foot-pain: 0.5
  generalized-weakness: 0.2
  gradual-onset: 0.8
  hand-joint-pain: 0.8
  high-crp: 0.8
  high-esr: 0.8
  hip-pain: 0.025
  hot-joint: 0.2
  hyperreflexia: 0.025
  interstitial-opacities: 0.025
  joint-contractures: 0.025
  joint-effusion: 0.2
  joint-erosions: 0.5
  joint-pain: 0.985
  joint-space-narrowing: 0.5
  joint-stiffness: 0.8
  joint-swelling: 0.985
  joint-tenderness: 0.8
  knee-pain: 0.5
  knee-swelling: 0.2
  leukopenia: 0.025
  low-bone-density: 0.2
  low-grade-fever: 0.2
  low-serum-iron: 0.2
  lung-nodule: 0.025
  lymphadenopathy: 0.025
  malaise: 0.2
  marked-esr: 0.2
  mcp-arthritis: 0.8
  methotrexate-use: 0.025
  morning-stiffness: 0.8
  muscle-atrophy: 0.025
  myalgia: 0.2
  neck-pain: 0.2
  neutropenia: 0.025
  nsaid-response: 0.5
  nsaid-use: 0.5
  pain-on-passive-motion: 0.2
  periarticular-osteopenia: 0.5
  pericardial-effusion: 0.025
  pip-arthritis: 0.8
  pleural-effusion: 0.025
  polyarthralgia: 0.8
  prolonged-morning-stiffness: 0.8
  puffy-fingers: 0.2
  reduced-joint-motion: 0.5
  rheumatoid-deformities: 0.2
  rheumatoid-factor: 0.8
  scleritis: 0.025
  shoulder-pain: 0.2
  skin-warmth: 0.025
  splenomegaly: 0.025
  symmetric-polyarthritis: 0.8
  synovial-inflammatory: 0.5
  synovial-pannus: 0.8
  tenosynovitis: 0.2
  thrombocytosis: 0.2
  weight-loss: 0.2
  worse-in-morning: 0.5
  wrist-pain: 0.8
