# yaml-language-server: $schema=../../schema/disease.json
name: Rheumatoid arthritis
synonyms: [RA, rheumatoid disease, seronegative rheumatoid arthritis, seropositive arthritis]
mondo: MONDO:0008383
icd10cm: [M05, M06.0, M06.8, M06.9]
icd9cm: ["714.0", "714.1", "714.2", "714.81"]
expected: 0.0004
ages: {"<15": 0.02, 15-44: 0.6, 45-64: 1.5, 65+: 1.8}
usual_ages: {from: 27, to: 78}
sexes: {male: 1, female: 2.7}
urgency: routine
course: chronic
causes:
  acute-pericarditis: 0.01
  anemia-of-chronic-disease: 0.3
  baker-cyst: 0.07
  carpal-tunnel-syndrome: 0.12
  osteoporosis: 0.1
  scleritis: 0.01
  sjogren-syndrome: 0.08
risks:
  antimalarial-use: 8
  family-autoimmune-disease: 3.5
  known-rheumatoid-arthritis: 28
  smoking: 1.5
  sulfasalazine-use: 15
  tnf-inhibitor-use: 10
findings:
  ana-positive: 0.28
  anemia: 0.42
  ankle-pain: 0.17
  anorexia: 0.14
  anti-ccp: 0.66
  atlantoaxial-subluxation: 0.03
  bakers-cyst: 0.06
  ball-of-foot-pain: 0.28
  better-with-activity: 0.42
  carpal-tunnel: 0.17
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.73
  course-weeks: 0.22
  dry-eyes: 0.17
  elbow-pain: 0.17
  extensor-nodules: 0.17
  fatigue: 0.58
  finger-pain: 0.35
  foot-pain: 0.42
  functional-impairment: 0.35
  generalized-weakness: 0.17
  gradual-onset: 0.66
  hand-clumsiness: 0.3
  hand-joint-pain: 0.85
  hand-swelling: 0.38
  high-crp: 0.66
  high-esr: 0.66
  hip-pain: 0.08
  hot-joint: 0.17
  interstitial-opacities: 0.03
  joint-effusion: 0.17
  joint-erosions: 0.42
  joint-pain: 0.95
  joint-space-narrowing: 0.42
  joint-stiffness: 0.82
  joint-swelling: 0.88
  joint-tenderness: 0.66
  knee-pain: 0.42
  knee-swelling: 0.17
  low-grade-fever: 0.17
  malaise: 0.17
  marked-esr: 0.17
  mcp-arthritis: 0.66
  methotrexate-use: 0.15
  morning-stiffness: 0.82
  myalgia: 0.17
  neck-pain: 0.17
  nocturnal-hand-paresthesia: 0.12
  nsaid-response: 0.42
  nsaid-use: 0.42
  pain-on-passive-motion: 0.17
  pain-with-gripping: 0.42
  palisading-granulomas: 0.04
  periarticular-osteopenia: 0.42
  pip-arthritis: 0.66
  pleural-effusion: 0.03
  polyarthralgia: 0.66
  progressive-course: 0.33
  prolonged-morning-stiffness: 0.66
  puffy-fingers: 0.4
  reduced-joint-motion: 0.42
  rheumatoid-deformities: 0.17
  rheumatoid-factor: 0.66
  scleritis: 0.03
  shoulder-pain: 0.3
  skin-warmth: 0.18
  steroid-responsive: 0.42
  symmetric-polyarthritis: 0.78
  synovial-inflammatory: 0.42
  synovial-pannus: 0.4
  tenosynovitis: 0.17
  thrombocytosis: 0.17
  weight-loss: 0.17
  worse-in-morning: 0.65
  wrist-pain: 0.66
  wrist-swelling: 0.32
