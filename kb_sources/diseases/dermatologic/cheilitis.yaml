# yaml-language-server: $schema=../../schema/disease.json
name: Cheilitis
synonyms: [angular cheilitis, angular stomatitis, perleche, chapped lips]
mondo: MONDO:0002102
icd10cm: [K13.0]
expected: 0.00006
ages: {"<15": 1.2, 15-44: 0.9, 45-64: 0.8, 65+: 1.5}
usual_ages: {from: 8, to: 82}
urgency: routine
course: chronic
risks:
  denture-use: 6
  retinoid-use: 6
findings:
  angular-cheilitis: 0.6
  candida: 0.15
  course-days: 0.3
  course-hours: 0.03
  course-months: 0.3
  course-weeks: 0.37
  cracked-red-lips: 0.75
  crusted-lips: 0.25
  desquamation: 0.25
  dry-mouth: 0.15
  dry-skin: 0.4
  glossitis: 0.08
  low-ferritin: 0.08
  mouth-pain: 0.5
  oral-thrush: 0.08
  periorificial-rash: 0.25
  positive-patch-test: 0.08
  pruritus: 0.25
  recurrent-rash: 0.3
  skin-burning: 0.5
  skin-crusting: 0.4
  skin-erosions: 0.15
  skin-erythema: 0.5
  skin-fissures: 0.6
  skin-maceration: 0.15
