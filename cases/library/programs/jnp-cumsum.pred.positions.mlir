// input x: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x17xi1>) -> (tensor<3x17xi32> {jax.result_info = "result"}) {
    %0 = call @cumsum(%arg0) : (tensor<3x17xi1>) -> tensor<3x17xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<3x17xi32>
    %2 = stablehlo.subtract %0, %1 : tensor<3x17xi32>
    %c_0 = stablehlo.constant dense<-1> : tensor<i32>
    %3 = call @_where(%arg0, %2, %c_0) : (tensor<3x17xi1>, tensor<3x17xi32>, tensor<i32>) -> tensor<3x17xi32>
    return %3 : tensor<3x17xi32>
  }
  func.func private @cumsum(%arg0: tensor<3x17xi1>) -> tensor<3x17xi32> {
    %0 = stablehlo.convert %arg0 : (tensor<3x17xi1>) -> tensor<3x17xi32>
    %1 = call @cumsum_0(%0) : (tensor<3x17xi32>) -> tensor<3x17xi32>
    return %1 : tensor<3x17xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<3x17xi32>) -> tensor<3x17xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1>, padding = dense<[[0, 0], [16, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 1>, window_dimensions = array<i64: 1, 17>, window_strides = array<i64: 1, 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<3x17xi32>, tensor<i32>) -> tensor<3x17xi32>
    return %1 : tensor<3x17xi32>
  }
  func.func private @_where(%arg0: tensor<3x17xi1>, %arg1: tensor<3x17xi32>, %arg2: tensor<i32>) -> tensor<3x17xi32> {
    %0 = stablehlo.convert %arg2 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<3x17xi32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<3x17xi1>, tensor<3x17xi32>
    return %2 : tensor<3x17xi32>
  }
}
