# yaml-language-server: $schema=../../schema/disease.json
name: Yellow nail syndrome
synonyms: [lymphedema with yellow nails, yellow nail and pleural effusion syndrome, YNS]
mondo: MONDO:0007921
icd10cm: [L60.5]
expected: 0.0000004
ages: {"<15": 0.08, 15-44: 0.3, 45-64: 1.6, 65+: 2.4}
usual_ages: {from: 35, to: 80}
urgency: routine
course: chronic
findings:
  bilateral-leg-edema: 0.65
  bilateral-pleural-effusions: 0.35
  bronchial-dilation: 0.42
  chest-dullness: 0.3
  chronic-cough: 0.65
  chronic-sinusitis: 0.42
  chylous-fluid: 0.12
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  crackles: 0.2
  decreased-breath-sounds: 0.35
  dyspnea: 0.5
  exudative-effusion: 0.42
  fatigue: 0.2
  hypoalbuminemia: 0.15
  lymphatic-dermal-backflow: 0.3
  lymphocytic-effusion: 0.42
  nail-ridging: 0.3
  nasal-congestion: 0.25
  nonpitting-edema: 0.5
  onycholysis: 0.5
  pericardial-effusion: 0.12
  pleural-effusion: 0.5
  productive-cough: 0.42
  recurrent-respiratory-infections: 0.42
  thick-discolored-nails: 0.92
  yellow-nails-slow: 0.75
