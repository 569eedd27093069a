// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xi32>) -> (tensor<18xi32> {jax.result_info = "result[0]"}, tensor<17xi32> {jax.result_info = "result[1]"}) {
    %0 = call @_cumsum_with_promotion(%arg0) : (tensor<17xi32>) -> tensor<17xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %2 = stablehlo.concatenate %1, %0, dim = 0 : (tensor<1xi32>, tensor<17xi32>) -> tensor<18xi32>
    %3 = stablehlo.reverse %arg0, dims = [0] : tensor<17xi32>
    %4 = call @cumsum_0(%3) : (tensor<17xi32>) -> tensor<17xi32>
    %5 = stablehlo.reverse %4, dims = [0] : tensor<17xi32>
    %6 = stablehlo.subtract %5, %arg0 : tensor<17xi32>
    return %2, %6 : tensor<18xi32>, tensor<17xi32>
  }
  func.func private @_cumsum_with_promotion(%arg0: tensor<17xi32>) -> tensor<17xi32> {
    %0 = call @cumsum(%arg0) : (tensor<17xi32>) -> tensor<17xi32>
    return %0 : tensor<17xi32>
  }
  func.func private @cumsum(%arg0: tensor<17xi32>) -> tensor<17xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1>, padding = dense<[[16, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 17>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<17xi32>, tensor<i32>) -> tensor<17xi32>
    return %1 : tensor<17xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<17xi32>) -> tensor<17xi32> {
    %0 = call @cumsum(%arg0) : (tensor<17xi32>) -> tensor<17xi32>
    return %0 : tensor<17xi32>
  }
}
