// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x4xi32>) -> (tensor<7xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:6, 0:4] : (tensor<7x4xi32>) -> tensor<6x4xi32>
    %1 = stablehlo.reshape %0 : (tensor<6x4xi32>) -> tensor<2x3x4xi32>
    %2 = stablehlo.slice %arg0 [6:7, 0:4] : (tensor<7x4xi32>) -> tensor<1x4xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x3xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %4:3 = stablehlo.while(%iterArg = %1, %iterArg_1 = %c_0, %iterArg_2 = %3) : tensor<2x3x4xi32>, tensor<i32>, tensor<2x3xi32>
    cond {
      %c_3 = stablehlo.constant dense<2> : tensor<i32>
      %8 = stablehlo.compare LT, %iterArg_1, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %8 : tensor<i1>
    } do {
      %8 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_1) : (tensor<2x3x4xi32>, tensor<i32>) -> tensor<3x4xi32>
      %9 = func.call @closed_call(%8) : (tensor<3x4xi32>) -> tensor<3xi32>
      %10 = func.call @dynamic_update_index_in_dim(%iterArg_2, %9, %iterArg_1) : (tensor<2x3xi32>, tensor<3xi32>, tensor<i32>) -> tensor<2x3xi32>
      %c_3 = stablehlo.constant dense<1> : tensor<i32>
      %11 = stablehlo.add %iterArg_1, %c_3 : tensor<i32>
      stablehlo.return %iterArg, %11, %10 : tensor<2x3x4xi32>, tensor<i32>, tensor<2x3xi32>
    }
    %5 = stablehlo.dot_general %2, %2, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1xi32>
    %6 = stablehlo.reshape %4#2 : (tensor<2x3xi32>) -> tensor<6xi32>
    %7 = stablehlo.concatenate %6, %5, dim = 0 : (tensor<6xi32>, tensor<1xi32>) -> tensor<7xi32>
    return %7 : tensor<7xi32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<2x3x4xi32>, %arg1: tensor<i32>) -> tensor<3x4xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 3, 4] : (tensor<2x3x4xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x3x4xi32>
    %1 = stablehlo.reshape %0 : (tensor<1x3x4xi32>) -> tensor<3x4xi32>
    return %1 : tensor<3x4xi32>
  }
  func.func private @closed_call(%arg0: tensor<3x4xi32>) -> tensor<3xi32> {
    %0 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<3x4xi32>, tensor<3x4xi32>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<2x3xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<3xi32>) -> tensor<1x3xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<2x3xi32>, tensor<1x3xi32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
    return %1 : tensor<2x3xi32>
  }
}
