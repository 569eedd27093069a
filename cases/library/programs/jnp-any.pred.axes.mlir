// input x: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19x2x2xi1>) -> (tensor<19x2xi1> {jax.result_info = "result[0]"}, tensor<19x2xi1> {jax.result_info = "result[1]"}, tensor<19xi1> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<false> : tensor<i1>
    %0 = stablehlo.reduce(%arg0 init: %c) applies stablehlo.or across dimensions = [1] : (tensor<19x2x2xi1>, tensor<i1>) -> tensor<19x2xi1>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %1 = stablehlo.reduce(%arg0 init: %c_0) applies stablehlo.and across dimensions = [1] : (tensor<19x2x2xi1>, tensor<i1>) -> tensor<19x2xi1>
    %c_1 = stablehlo.constant dense<false> : tensor<i1>
    %2 = stablehlo.reduce(%arg0 init: %c_1) applies stablehlo.or across dimensions = [1, 2] : (tensor<19x2x2xi1>, tensor<i1>) -> tensor<19xi1>
    return %0, %1, %2 : tensor<19x2xi1>, tensor<19x2xi1>, tensor<19xi1>
  }
}
