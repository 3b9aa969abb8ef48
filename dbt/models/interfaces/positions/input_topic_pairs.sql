{{ config(materialized='view') }}

select * from {{ ref('input_topic_anchors') }}
qualify count(*) over (partition by topic, legislator_id) = 1
