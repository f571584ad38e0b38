# yaml-language-server: $schema=../../schema/disease.json
name: Hyper-IgE syndrome
synonyms: [Job syndrome, HIES, hyperimmunoglobulin E syndrome, STAT3 deficiency, Buckley syndrome, DOCK8 deficiency]
mondo: MONDO:0018037
icd10cm: [D82.4]
expected: 0.000001
ages: {"<15": 5, 15-44: 1, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 0.1, to: 24}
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
  allergen-specific-ige: 0.35
  aspergillus: 0.14
  bronchial-dilation: 0.35
  candida: 0.35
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
  excoriations: 0.35
  failure-to-thrive: 0.2
  fever: 0.35
  flat-nasal-bridge: 0.3
  fluctuant-swelling: 0.45
  fragility-fracture: 0.35
  frontal-bossing: 0.3
  hemoptysis: 0.08
  high-arched-palate: 0.35
  high-ige: 0.95
  hypertelorism: 0.17
  joint-hypermobility: 0.38
  leukocytosis: 0.35
  lichenification: 0.3
  low-bone-density: 0.3
  low-memory-b-cells: 0.55
  lung-cavity: 0.28
  lung-cysts: 0.42
  lymphadenopathy: 0.25
  molluscum-bodies: 0.06
  oral-thrush: 0.35
  productive-cough: 0.3
  pruritus: 0.62
  pseudomonas: 0.14
  pulmonary-infiltrate: 0.35
  pustular-rash: 0.35
  recurrent-candidiasis: 0.55
  recurrent-ear-infections: 0.45
  recurrent-respiratory-infections: 0.82
  recurrent-skin-infections: 0.82
  retained-baby-teeth: 0.55
  scoliosis: 0.35
  staphylococcus-aureus: 0.72
  stat3-mutation: 0.85
  symptoms-since-childhood: 0.75
  thick-discolored-nails: 0.25
  umbilicated-lesions: 0.12
  unerupted-tooth: 0.45
  verrucous-lesion: 0.12
  very-high-ige: 0.88
