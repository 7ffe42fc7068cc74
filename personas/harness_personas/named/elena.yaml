# A fictional person. `harness persona elena` explains each entry.
format: 1
seed: 9007
identity:
  name: Elena Petrov
  voice: formal
  home: 411 Kestrel Rd
  hometown: Fairhaven
people:
  partner: Sam Rivera
  sister: Anika Novak
  brother: Kofi Petrov
  mother: Helen Petrov
  father: George Petrov
  niece: Zoe Petrov
  best_friend: Farah Okafor
  manager: Renee Adeyemi
  dentist: Dr. Samira Duarte
  doctor: Dr. Vera Moreau
  gift_reminder_days: 10
  colleague_gift_card: 1000
  colleague_gift_design: Balloons
  tradespeople_label: Services
  tradespeople_ringtone: Chimes
  plant_sitter: Aunt
  brunch_group: 7
  family_photo_audience: Relatives
work:
  employer: Oakmark Press
  client_city: Chicago
  catch_up_time: '13:30'
  catch_up_minutes: 15
  focus_time: '10:00'
  focus_color: Purple
  review_time: '11:00'
  review_minutes: 60
  review_room: Redwood Room
  client_label: Network
  client_ringtone: Sonar
  update_reader: 0
  update_copy: 5
  expenses_contact: 1
  cost_code: Ember
  planning_notebook: Everyday
  planning_reader: 4
  planning_editable: true
  team_channel: '#team-comet'
  weekly_update_channel: '#leads'
  weekly_update_tag: 1
  slides_reviewer: 7
  spreadsheet_reviewer: 0
  day_off_cover: 7
  day_off_notice_days: 3
  day_off_notice_time: '11:00'
  lunch_status_emoji: Noodles
  lunch_status_minutes: 90
  request_list: Follow-ups
  request_priority: Low
routine:
  handyman: Moe Santoro
  workday_alarm: 07:00
  former_workday_alarm: 06:45
  weekend_alarm: 09:45
  alarm_sound: Harbor Bells
  snooze: 5
  early_start_lead: 90
  timer_sound: Sunrise
  weekend_grocery_window: '12:00'
  weekday_grocery_window: '20:00'
  sunday_park: Signal Hill
  cafe_list: Want to go
  walk_spot: clock tower
  walk_time: 08:30
  reading_notebook: Personal
  reading_note_color: Peach
  parking_notebook: Someday
  parking_note_color: Mint
  recycling_day: Wednesday
  recycling_reminder: '21:00'
  chore_list: Weekly
  errand_reminder: '12:45'
  errand_list: Personal
  postpone_days: 7
food:
  workday_cafe: Market Square
  workday_drink: Latte
  coffee_size: Medium
  coffee_milk: Almond milk
  coffee_syrup: Vanilla
  weekend_cafe: Station Arcade
  weekend_drink: White Mocha
  weekend_pastry: Blueberry Muffin
  dinner_restaurant: Umi Bento Bar
  dinner_dish: Chicken Katsu Bento
  dinner_tip: 500
  lunch_restaurant: Green Table
  lunch_dish: Salmon Poke Bowl
  lunch_tip: 500
  milk: Soy Milk
  bread: Ciabatta Bread
  eggs: Pasture-Raised Eggs
  produce_range: Farmstand
  photo_filter: Amber
  photo_audience: Everyone
  photo_hashtag: '#fromscratch'
dining:
  saturday_restaurant: Osteria Luca
  saturday_seating: Booth
  former_lunch_restaurant: Trattoria Bruna
  lunch_restaurant: The Copper Ox
  lunch_time: '12:30'
  lunch_seating: Booth
  brunch_restaurant: Sunday Best
  brunch_time: '11:30'
  brunch_seating: Patio
transport:
  former_commute: Bike
  commute: Drive
  weekend_mode: Bike
  route_rule: Shortest
  gas_money: 600
  daytime_ride: Premium
  former_night_ride: Premium
  night_ride: Electric
  airport_ride: Electric
  airport_card: Credit
  driver_tip: 25
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Email
  work_airline: Cirrova
  work_departure: Evening
  work_fare: Flex
  work_bags: 0
  leisure_flight: Least CO2
  leisure_fare: Flex
  leisure_bags: 2
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Corvane
  work_room: Classic Queen
  work_hotel_rate: Flexible
  leisure_hotel: Most central
  leisure_hotel_rate: Flexible
  room_request: Blackout curtains
  posted_shot: Skyline
  photo_filter: Dusk
  photo_audience: Followers
  photo_tag: Brother
  train_out_hour: 10
  train_back_hour: 13
  train_class: Comfort
  train_ticket: Advance
  train_seat: Aisle
  train_coach: Quiet
shopping:
  substitutions: Refund it
  grocery_handoff: Leave at the door
  coffee: Highland Decaf Coffee
  coffee_bags: 1
  coffee_destination: Work
  parcel_destination: Old Mill Market locker
  shipping_speed: Standard
  gadget_brand: Nimbus
  gadget_color: Green
  clothing_size: XL
  gift_wrap: Keepsake box
money:
  rent: 182500
  rent_account: Everyday Checking
  power_account: Household Checking
  savings_goal: Down Payment
  saving: 35000
  card_plan: Minimum due
  card_account: Everyday Checking
  relative_helped: Sister
  family_account: Joint Checking
  coffee_top_up: 4000
  coffee_top_up_card: Credit
  gas_funding: Credit
  coworker_audience: Public
  friend_audience: Friends
  partner_power_share: 50
  cash_out_speed: Next day
communication:
  auto_reply_audience: Contacts only
  bills_folder: Paperwork
  landlord_folder: Money
  repairs_copy: Landlord
  work_trip_check_in: Partner
  vacation_check_in: Brother
  call_time: '21:00'
  family_reaction: Fire
  friends_reaction: Clap
  comment_emoji: Raised hands
  late_message_time: 07:30
  kudos_reaction: Clap
entertainment:
  book_club_time: '13:30'
  sleep_playlist: Deep Rest
  sleep_timer: 45
  sleep_device: Halo Lamp
  after_work_playlist: Simmer
  weekend_playlist: Easy Does It
  speaker: Kitchen speaker
  favorite_artist: Paper Harbors
  music_quality: High
  playlist_visibility: Public
  jazz_playlist: Window Seat
  electronic_playlist: Keepers
  recipe_collection: Someday soon
  travel_collection: Keepers
  cinema: Regent Downtown
  film_format: Standard
  cinema_row: Row C
  cinema_snack: Pretzel bites
  concert_section: Side boxes
  current_show: Vineyard Heirs
  finished_show: Street Kitchens
  series_subtitles: English
  foreign_audio: Original
  foreign_subtitles: Spanish
  favorite_genre: Sci-Fi
  movie_quality: 480p
  episode_quality: 4K
  rental_quality: HD
  rental_card: Debit
health:
  dental_practice: Cedar Family Dental
  clinic: Linden Family Practice
  appointment_reminder: 2 hours before
  appointment_color: Blue
  class: Strength
  former_class: HIIT
  studio: Summit Climbing
  class_time: '19:00'
  class_row: Back row
  weekday_route: Campus Circuit
  weekend_route: Canal Loop
  running_shoes: Cloudline
  goal_raise: 5
  pharmacy_branch: Foundry Row
  pharmacy_pickup: Counter
  refill_supply: 45
  painkiller: Naproxen Tablets
  dose_time: 07:30
