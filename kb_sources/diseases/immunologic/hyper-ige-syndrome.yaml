# yaml-language-server: $schema=../../schema/disease.json
name: Hyper-IgE syndrome
synonyms: [Job syndrome, HIES, hyperimmunoglobulin E syndrome, STAT3 deficiency, Buckley syndrome, DOCK8 deficiency]
mondo: MONDO:0018037
icd10cm: [D82.4]
prior: 0.000001
ages: {"<15": 5, 15-44: 1, 45-64: 0.1, 65+: 0.02}
urgency: routine
course: chronic
causes:
  bronchiectasis: 0.3
  skin-abscess: 0.4
risks:
  family-immunodeficiency: 40
  consanguinity: 6
  known-eczema: 12
findings:
  aspergillus: 0.14
  bronchial-dilation: 0.35
  chronic-sinusitis: 0.32
  coarse-facial-features: 0.62
  cold-abscesses: 0.52
  cough: 0.42
  course-days: 0.1
  course-hours: 0.01
  course-months: 0.77
  course-weeks: 0.12
  eczematous-rash: 0.88
  eosinophilia: 0.85
  fever: 0.35
  fragility-fracture: 0.35
  frontal-bossing: 0.3
  high-arched-palate: 0.35
  high-ige: 0.95
  joint-hypermobility: 0.38
  lung-cysts: 0.42
  oral-thrush: 0.35
  pruritus: 0.62
  pustular-rash: 0.35
  recurrent-candidiasis: 0.55
  recurrent-ear-infections: 0.45
  recurrent-respiratory-infections: 0.82
  recurrent-skin-infections: 0.82
  scoliosis: 0.35
  staphylococcus-aureus: 0.72
  stat3-mutation: 0.85
  symptoms-since-childhood: 0.75
  thick-discolored-nails: 0.25
  unerupted-tooth: 0.45
  very-high-ige: 0.88
