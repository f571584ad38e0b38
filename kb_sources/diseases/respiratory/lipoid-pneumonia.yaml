# yaml-language-server: $schema=../../schema/disease.json
name: Lipoid pneumonia
synonyms: [exogenous lipoid pneumonia, lipid pneumonia, oil aspiration pneumonia]
mondo: MONDO:0005826
icd10cm: [J69.1]
expected: 0.000001
ages: {"<15": 1, 15-44: 0.5, 45-64: 1, 65+: 2.3}
usual_ages: {from: 20, to: 82}
urgency: routine
course: chronic
risks:
  aspiration-risk: 5
  known-reflux: 3
findings:
  antibiotic-failure: 0.45
  bilateral-infiltrates: 0.6
  cd68-positive: 0.15
  chest-pain: 0.2
  chronic-inflammatory-infiltrate: 0.25
  cough: 0.75
  course-days: 0.17
  course-hours: 0.08
  course-months: 0.5
  course-weeks: 0.25
  crackles: 0.45
  crazy-paving: 0.45
  dependent-segment-opacity: 0.45
  dyspnea: 0.6
  fatigue: 0.21
  fatty-mass: 0.35
  fever: 0.35
  foamy-histiocytes: 0.45
  ground-glass-opacities: 0.75
  hemoptysis: 0.07
  high-crp: 0.35
  hypoxemia: 0.35
  incidental-presentation: 0.2
  leukocytosis: 0.25
  lipid-laden-macrophages: 0.88
  lobar-consolidation: 0.6
  low-dlco: 0.25
  lung-mass: 0.2
  lung-nodule: 0.15
  multinucleated-giant-cells: 0.3
  nonresolving-pneumonia: 0.6
  oil-aspiration: 0.88
  productive-cough: 0.3
  septal-thickening: 0.4
  weight-loss: 0.2
